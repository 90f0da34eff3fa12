package io.splitwright.formattests.containers;

import static io.splitwright.formattests.containers.Packing.all;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.UnixOperatingSystemMXBean;
import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.FileTrailer;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Magic;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.Partition;
import io.splitwright.annotations.RecordCount;
import io.splitwright.annotations.When;
import io.splitwright.annotations.Width;
import io.splitwright.formattests.reading.Forked;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.RecordFormat;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Partitions whose files have to wait. */
class ManyPartitionsTest {
    private static final int PARTITIONS = 10_000;
    private static final int EACH = 20;

    @DelimitedInput
    record Visit(@Partition int site, int turn, String page) {}

    record Head(
            @Magic(value = 0x0102, setsByteOrder = true) short magic,
            @RecordCount int count) {}

    @BinaryInput
    record Counted(@Partition int site, @FileHeader Head head, int turn) {}

    @DelimitedInput(charset = "UTF-16")
    record Wide(@Partition int site, String text) {}

    @FramedInput(fileHeaderLines = 1, fileTrailerLines = 1)
    record Edged(
            @Partition int site,
            @FileHeader String title,
            @Content String text,
            @FileTrailer String end) {}

    @FixedWidthInput
    sealed interface Entry {
        @When("B")
        record Batch(
                @Partition int site,
                @Width(1) String type,
                @Width(3) int id) implements Entry {}

        @When("I")
        record Item(
                @Partition int site,
                @Parent Batch batch,
                @Width(1) String type) implements Entry {}
    }

    @TempDir
    Path folder;

    /** Goes round all partitions again and again, with more bytes than the heap holds. */
    static final class Visits extends AbstractList<Visit> {
        private long mostOpen;

        static Visit at(int site, int turn) {
            return new Visit(site, turn, "p".repeat(turn == 3 ? 4000 : 50));
        }

        @Override
        public Visit get(int index) {
            if (index % 1000 == 0) {
                mostOpen = Math.max(mostOpen, openFiles());
            }
            return at((int) (index * 7919L % PARTITIONS), index / PARTITIONS);
        }

        @Override
        public int size() {
            return PARTITIONS * EACH;
        }

        private static long openFiles() {
            return ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                    .getOpenFileDescriptorCount();
        }

        public static void main(String[] args) throws Exception {
            Visits visits = new Visits();
            Tasks.write(
                    new ManyPartitionsTest_VisitOutputFormat<>(), new Configuration(), Path.of(args[0], "job"), visits);
            ManyPartitionsTest_VisitFiles.write(Path.of(args[0], "plain"), visits);
            System.out.println("few files: " + (visits.mostOpen - openFiles() <= 10));
        }
    }

    @Test
    void tenThousandInAnyOrderNeedLittleMemoryAndFewOpenFiles() throws Exception {
        assertThat(Forked.run(Visits.class, "40m", "C.UTF-8", folder.toString()))
                .contains("few files: true");

        for (String engine : List.of("job", "plain")) {
            assertThat(LocalJobs.filesBelow(folder.resolve(engine))).hasSize(PARTITIONS);
            int[] turns = new int[PARTITIONS];
            try (Stream<Visit> visits = ManyPartitionsTest_VisitFiles.read(folder.resolve(engine))) {
                assertThat(visits.filter(visit -> !visit.equals(Visits.at(visit.site(), turns[visit.site()]++))))
                        .isEmpty();
            }
            assertThat(turns).containsOnly(EACH);
        }
    }

    /** Writes the records of 12 partitions, shuffled but for their order within each, and reads each folder back. */
    private <T> void interleave(RecordFormat<T> format, IntFunction<List<T>> ofSite) throws IOException {
        List<Integer> turns = new ArrayList<>();
        IntStream.range(0, 12)
                .forEach(site ->
                        turns.addAll(Collections.nCopies(ofSite.apply(site).size(), site)));
        Collections.shuffle(turns, new Random(5));
        int[] next = new int[12];
        Path out = folder.resolve(format.schema().type().getSimpleName());

        format.write(out, turns.stream().map(site -> ofSite.apply(site).get(next[site]++)));

        for (int site = 0; site < 12; site++) {
            assertThat(all(format.read(out.resolve("site=" + site)))).isEqualTo(ofSite.apply(site));
        }
    }

    @Test
    void eachFileKeepsItsOwnHeaderByteOrderCharsetTrailerAndParents() throws Exception {
        interleave(
                ManyPartitionsTest_CountedFiles.FORMAT,
                site -> IntStream.rangeClosed(0, site)
                        .mapToObj(turn ->
                                new Counted(site, new Head((short) (site % 2 == 0 ? 0x0102 : 0x0201), site + 1), turn))
                        .toList());
        interleave(ManyPartitionsTest_WideFiles.FORMAT, site -> List.of(new Wide(site, "é"), new Wide(site, "😀")));
        interleave(
                ManyPartitionsTest_EdgedFiles.FORMAT,
                site -> Stream.of("a", "b", "c")
                        .map(text -> new Edged(site, "title " + site, text, "end " + site))
                        .toList());
        interleave(ManyPartitionsTest_EntryFiles.FORMAT, site -> {
            Entry.Batch batch = new Entry.Batch(site, "B", 100 + site);
            return List.of(batch, new Entry.Item(site, batch, "I"), new Entry.Item(site, batch, "I"));
        });
    }

    @Test
    void aFileThatWaitsRefusesARecordAtOnce() {
        List<Edged> seen = new ArrayList<>();
        Stream<Edged> records = IntStream.range(0, 30)
                .mapToObj(i -> new Edged(i % 10, i == 19 ? "other" : "title", "text", "end"))
                .peek(seen::add);

        assertThatThrownBy(() -> ManyPartitionsTest_EdgedFiles.write(folder.resolve("out"), records))
                .hasMessageContainingAll("record 2 of site=9/", "header differs");
        assertThat(seen).hasSize(20);
        assertThat(folder).isEmptyDirectory();
    }
}
