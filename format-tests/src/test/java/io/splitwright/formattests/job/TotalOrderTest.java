package io.splitwright.formattests.job;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.Shuffled;
import io.splitwright.annotations.SortBy;
import io.splitwright.annotations.When;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.runtime.KeySampler;
import io.splitwright.runtime.LocalFailures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.partition.InputSampler;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** TotalOrderPartitioner and InputSampler with record keys. */
class TotalOrderTest {
    private static final Comparator<Score> BY_RANK =
            Comparator.comparing(Score::team).thenComparingInt(Score::points);

    @DelimitedInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Score(String team, int points) {}

    @Shuffled
    record Rank(String team, int points) {}

    @DelimitedInput(header = false)
    sealed interface Sign {
        @When("-")
        record Minus(String tag, int points) implements Sign {}

        @When("+")
        record Plus(String tag, int points) implements Sign {}
    }

    static final class ByRank extends Mapper<Object, Score, Rank, Score> {
        @Override
        protected void map(Object offset, Score score, Context context) throws IOException, InterruptedException {
            context.write(new Rank(score.team(), score.points()), score);
        }
    }

    static final class BySign extends Mapper<Object, Score, Sign, Score> {
        @Override
        protected void map(Object offset, Score score, Context context) throws IOException, InterruptedException {
            int points = score.points();
            context.write(points < 0 ? new Sign.Minus("-", points) : new Sign.Plus("+", points), score);
        }
    }

    @FormatJob
    static class Lowest {
        @MapStep
        Score keep(Score score) {
            return score;
        }

        @GroupBy
        String team(Score score) {
            return score.team();
        }

        @SortBy
        int points(Score score) {
            return score.points();
        }

        @ReduceStep
        Score first(String team, Iterable<Score> scores) {
            return scores.iterator().next();
        }
    }

    @TempDir
    Path scratch;

    private final List<Score> scores = new ArrayList<>();
    private Runs runs;
    private Job job;

    @BeforeEach
    void writeInput() throws IOException {
        Random random = new Random(7);
        runs = new Runs(scratch).with("bad.csv", "team,points\nx,many\n");
        for (int file = 0; file < 4; file++) {
            List<Score> some = IntStream.range(0, 500)
                    .mapToObj(i -> new Score("t" + random.nextInt(9), random.nextInt(2000) - 1000))
                    .toList();
            TotalOrderTest_ScoreFiles.write(scratch.resolve("in/" + file + ".csv"), some);
            scores.addAll(some);
        }
        job = LocalJobs.newJob(scratch);
        TotalOrderTest_ScoreJobs.read(job, hadoopPath(scratch.resolve("in")));
        TotalOrderTest_ScoreJobs.write(job, hadoopPath(runs.out()));
        job.setMapperClass(ByRank.class);
        TotalOrderTest_RankJobs.shuffleKeys(job);
    }

    private void sample(int reducers, InputSampler.Sampler<Object, Object> sampler) throws Exception {
        org.apache.hadoop.fs.Path file = hadoopPath(scratch.resolve("partitions"));
        job.setNumReduceTasks(reducers);
        job.setPartitionerClass(TotalOrderPartitioner.class);
        TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), file);
        InputSampler.writePartitionFile(job, sampler);
    }

    private List<List<Score>> parts() throws Exception {
        LocalJobs.succeed(job);
        List<List<Score>> parts = new ArrayList<>();
        for (String name : LocalJobs.filesBelow(runs.out())) {
            if (name.startsWith("part-")) {
                try (Stream<Score> part =
                        TotalOrderTest_ScoreFiles.read(runs.out().resolve(name))) {
                    parts.add(part.toList());
                }
            }
        }
        return parts;
    }

    @Test
    void thePartsAreEvenAndInOrder() throws Exception {
        org.apache.hadoop.fs.Path partitionFile = hadoopPath(scratch.resolve("partitions"));
        job.setNumReduceTasks(4);
        job.setPartitionerClass(TotalOrderPartitioner.class);
        TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), partitionFile);
        InputSampler.writePartitionFile(job, new KeySampler<>(1000, 10));
        List<List<Score>> parts = parts();

        assertThat(parts).hasSize(4).allSatisfy(part -> assertThat(part).hasSizeBetween(400, 600));
        assertThat(parts.stream().flatMap(List::stream))
                .containsExactlyElementsOf(scores.stream().sorted(BY_RANK).toList());
        assertThat(runs.rejected()).hasSize(1);
    }

    @Test
    void aSampleMayHaveFewerKeysThanThereAreReducers() throws Exception {
        sample(5, new KeySampler<>(2, 1));

        assertThat(parts().stream().flatMap(List::stream)).hasSameSizeAs(scores).isSortedAccordingTo(BY_RANK);
    }

    @Test
    void aSamplerOfOnesOwnMayGiveTheKeys() throws Exception {
        sample(2, (input, sampled) -> new Object[] {new Rank("t5", -5000), new Rank("t0", 0)});
        List<List<Score>> parts = parts();

        assertThat(parts.get(0)).extracting(Score::team).containsOnly("t0", "t1", "t2", "t3", "t4");
        assertThat(parts.get(1)).extracting(Score::team).containsOnly("t5", "t6", "t7", "t8");
    }

    @Test
    void keysMayBeOfSeveralTypes() throws Exception {
        job.setMapperClass(BySign.class);
        TotalOrderTest_SignJobs.shuffleKeys(job);
        sample(3, new KeySampler<>(100, 10));

        assertThat(parts().stream().flatMap(List::stream).map(Score::points))
                .containsExactlyElementsOf(
                        scores.stream().map(Score::points).sorted().toList());
    }

    @Test
    void aGeneratedJobsSortedGroupsStayWhole() throws Exception {
        TotalOrderTest_LowestDriver driver = new TotalOrderTest_LowestDriver();
        driver.setConf(LocalJobs.configuration(scratch));
        job = driver.createJob(List.of(hadoopPath(scratch.resolve("in"))), hadoopPath(runs.out()));
        sample(4, new KeySampler<>(1000, 10));
        List<List<Score>> parts = parts();

        assertThat(parts).hasSize(4).noneMatch(List::isEmpty);
        assertThat(parts.stream().flatMap(List::stream))
                .containsExactlyElementsOf(IntStream.range(0, 9)
                        .mapToObj(team -> scores.stream()
                                .filter(score -> score.team().equals("t" + team))
                                .min(BY_RANK)
                                .orElseThrow())
                        .toList());
    }

    @Test
    void hadoopsSamplersAreRefusedWithTheReason() throws Exception {
        Files.delete(scratch.resolve("in/bad.csv"));
        job.getConfiguration()
                .set("splitwright.rejected.dir", scratch.resolve("rejected").toString());

        assertThatThrownBy(() -> sample(3, new InputSampler.RandomSampler<>(0.5, 100)))
                .hasMessageContainingAll("Rank, not LongWritable", "KeySampler");
    }

    @Test
    void aFileForAnotherNumberOfReducersIsRefused() throws Exception {
        sample(3, new KeySampler<>(100, 10));
        job.setNumReduceTasks(2);

        try (LocalFailures failures = LocalFailures.watch(job.getConfiguration())) {
            assertThat(job.waitForCompletion(false)).isFalse();
            assertThat(failures.first().orElseThrow()).hasMessageContaining("is for 3 reducers, but the job has 2");
        }
    }
}
