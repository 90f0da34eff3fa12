package io.splitwright.formattests.framed;

import static io.splitwright.annotations.OnBadRecord.Action.SKIP;
import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.Offset;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.SplitPolicy;
import io.splitwright.formattests.framed.Declared.Bars;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.RejectedRecord;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FramedJobTest {
    @FramedInput
    @SplitPolicy(maxSize = "10", pack = false)
    @OnBadRecord(SKIP)
    record Word(@Offset long offset, @Content String text) {}

    @FormatJob
    static class Index {
        @MapStep
        Word check(Word word) {
            if (word.text().startsWith("#")) {
                throw new BadRecordException("it is no word");
            }
            return word;
        }

        @GroupBy
        String text(Word word) {
            return word.text();
        }

        @ReduceStep
        Bars places(String text, List<Word> words) {
            return new Bars(text + words.stream().map(Word::offset).sorted().toList());
        }
    }

    @Test
    void aGeneratedJobCutsShufflesRejectsAndWrites(@TempDir Path folder) throws Exception {
        Path input = Files.writeString(folder.resolve("words.txt"), "pear\r\nfig\n#note\npear\nfig\npear");
        Path output = folder.resolve("out");
        Configuration conf = LocalJobs.configuration(folder);

        int exit = ToolRunner.run(
                conf, new FramedJobTest_IndexDriver(), new String[] {input.toString(), output.toString()});

        assertThat(exit).isZero();
        assertThat(new Bench(folder).read(new Declared_BarsInputFormat(), output))
                .containsExactlyInAnyOrder(new Bars("fig[6, 21]"), new Bars("pear[0, 16, 25]"));
        Path rejected = output.resolve(RejectedRecord.DIRECTORY);
        assertThat(RejectedRecord.readAll(conf, hadoopPath(rejected)))
                .containsExactly(new RejectedRecord(hadoopPath(input).toString(), 10, "it is no word"));
        assertThat(rejected.resolve(LocalJobs.filesBelow(rejected).get(0)))
                .content()
                .contains(Base64.getEncoder().encodeToString("#note".getBytes(UTF_8)));
    }
}
