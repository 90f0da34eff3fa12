package io.splitwright.formattests.job;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.CombineStep;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.Shuffled;
import io.splitwright.annotations.SortBy;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.annotations.Width;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Output;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.StepContext;
import io.splitwright.testkit.JobOutcome;
import io.splitwright.testkit.JobTester;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobTesterTest {
    @DelimitedInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Item(String name, BigDecimal size) {}

    @FixedWidthInput
    record Narrow(@Width(12) String text) {}

    @WholeFileInput
    @SuppressWarnings("ArrayRecordComponent")
    record Named(@FilePath String path, @Content byte[] bytes) {}

    @Shuffled
    record Size(BigDecimal size) {}

    @FormatJob
    static class Sizes {
        private final String prefix;

        Sizes(Settings settings) {
            prefix = settings.get("prefix").orElse("");
        }

        @MapStep
        Stream<Item> check(Item item, Output<Item> seen, StepContext context) {
            seen.write(item);
            context.count("items");
            return Stream.of(1, 2).map(round -> {
                if (item.name().equals("bad") && round == 2) {
                    throw new BadRecordException("it is bad");
                }
                return item;
            });
        }

        @GroupBy
        Size size(Item item) {
            return new Size(item.size());
        }

        @SortBy
        String name(Item item) {
            return item.name();
        }

        @ReduceStep
        Narrow names(Size size, List<Item> items, StepContext context) {
            items.stream().filter(item -> item.name().equals("late")).forEach(item -> context.reject(item, "too late"));
            return new Narrow(prefix + items.stream().map(Item::name).distinct().collect(joining()));
        }
    }

    private static List<Item> items(int good, int bad, int late) {
        List<Item> items = new ArrayList<>(Collections.nCopies(bad, new Item("bad", BigDecimal.ONE)));
        items.addAll(Collections.nCopies(late, new Item("late", BigDecimal.TEN)));
        // Equal numbers of different scales are one key.
        IntStream.range(0, good)
                .forEach(i -> items.add(new Item(
                        "" + "cba".charAt(i % 3), BigDecimal.valueOf(9 - i % 4).setScale(i % 3))));
        return items;
    }

    @ParameterizedTest
    @CsvSource({
        "30,0,0,true",
        "30,11,0,true",
        "10,11,0,false",
        "0,1,0,false",
        "20,2,5,true",
        "5,0,6,false",
        "0,0,0,true"
    })
    void itEndsAsTheRealJobDoes(int good, int bad, int late, boolean succeeds, @TempDir Path folder) throws Exception {
        List<Item> items = items(good, bad, late);
        JobTesterTest_ItemFiles.write(folder.resolve("in/items.csv"), items);
        Runs runs = new Runs(folder);
        JobTester tester = JobTester.of(Sizes.class).setting("prefix", ">").input(items);

        Runs.Outcome real = runs.run(new JobTesterTest_SizesDriver(), "-Dprefix=>", "-Dmapreduce.job.reduces=1");

        assertThat(real.exitCode()).as(real.errors()).isEqualTo(succeeds ? 0 : 1);
        if (!succeeds) {
            assertThatThrownBy(tester::run)
                    .satisfies(failure -> assertThat(real.errors())
                            .contains(failure.getMessage()
                                    .substring(0, failure.getMessage().indexOf(" One is in "))));
            return;
        }
        JobOutcome outcome = tester.run();
        try (Stream<Narrow> results = JobTesterTest_NarrowFiles.read(runs.out().resolve("part-r-00000.txt"));
                Stream<Item> seen = JobTesterTest_ItemFiles.read(runs.out().resolve("seen"))) {
            assertThat(outcome.results(Narrow.class)).isEqualTo(results.toList());
            assertThat(outcome.output("seen", Item.class)).hasSize(good + late).isEqualTo(seen.toList());
        }
        assertThat(outcome.count("items")).isEqualTo(items.size());
        assertThat(outcome.rejects())
                .extracting(JobOutcome.Reject::reason)
                .hasSize(bad + 2 * late)
                .isEqualTo(runs.rejected().stream().map(RejectedRecord::reason).toList());
    }

    @Test
    void aResultThatItsFormatRefusesFails() {
        assertThatThrownBy(JobTester.of(Sizes.class)
                        .setting("prefix", "x".repeat(12))
                        .input(items(1, 0, 0))::run)
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll("Cannot write record 1", "text");
    }

    @FormatJob
    static class Copies {
        @MapStep
        void copy(Named file, Output<Named> copies, StepContext context) {
            context.count(file.path());
            if (file.bytes().length == 0) {
                throw new BadRecordException("it is empty");
            }
            copies.write(file);
            file.bytes()[0] = 0;
        }
    }

    private static JobTester copying(String... paths) {
        return JobTester.of(Copies.class)
                .input(Stream.of(paths)
                        .map(path -> new Named(path, new byte[] {7}))
                        .toList());
    }

    @Test
    void anOutputHoldsRecordsAsTheyWereWritten() throws IOException {
        assertThat(copying("a").run().output("copies", Named.class).get(0).bytes())
                .containsExactly(7);
    }

    @Test
    void whatWouldFailARealJobFails() {
        assertThatThrownBy(copying("a", "a")::run).hasMessageContaining("Two records have the path \"copies/a\"");
        assertThatThrownBy(copying("a", "a/b")::run).hasMessageContaining("both a file and a directory");
        assertThatThrownBy(copying("../a")::run).hasMessageContaining("no part of a path may be");
        assertThatThrownBy(copying("a".repeat(65))::run).hasMessageContaining("64 characters");
        assertThatThrownBy(copying("a").input(List.of(new Named("b", new byte[0])))::run)
                .hasMessageStartingWith("Bad record in the list copy at offset 1: it is empty.");
    }

    @Test
    void misuseIsExplained() throws IOException {
        JobOutcome outcome = copying("a").run();
        assertThatThrownBy(() -> outcome.results(Named.class)).hasMessageContaining("return no results");
        assertThatThrownBy(() -> outcome.output("copy", Named.class)).hasMessageContaining("Its outputs are [copies]");
        assertThatThrownBy(() -> outcome.output("copies", Item.class)).hasMessageContaining("Named, not");
        assertThatThrownBy(copying().input(List.of("text"))::run).hasMessageContaining("holds a java.lang.String");
        assertThatThrownBy(JobTester.of(Copies.class)::run).hasMessageContaining("No input is given");
        assertThatThrownBy(() -> JobTester.of(Item.class)).hasMessageContaining("is no @FormatJob");
    }

    @FormatJob
    static class Miscount {
        @MapStep
        long one(Item item) {
            return 1;
        }

        @GroupBy
        int all(long count) {
            return 0;
        }

        @CombineStep
        long addOne(long a, long b) {
            return a + 1;
        }

        @ReduceStep
        Narrow count(int key, long count) {
            return new Narrow("" + count);
        }
    }

    @Test
    void aCombineStepThatIsNotAssociativeShows() throws IOException {
        assertThat(JobTester.of(Miscount.class).input(items(5, 0, 0)).run().results(Narrow.class))
                .containsExactly(new Narrow("2"));
    }

    /** Loaded where there is no Hadoop. */
    public static class Alone implements Callable<String> {
        public Alone() {}

        @Override
        public String call() throws IOException {
            List<Item> items = List.of(new Item("bad", BigDecimal.ONE), new Item("a", BigDecimal.ONE));
            JobOutcome outcome = JobTester.of(Sizes.class).input(items).run();
            return "" + outcome.results(Narrow.class) + outcome.rejects().size();
        }
    }

    @Test
    void itNeedsNoHadoop() throws Exception {
        URL[] classPath = Stream.of(Alone.class, JobTester.class, Output.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (URLClassLoader loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader())) {
            Object alone =
                    loader.loadClass(Alone.class.getName()).getConstructor().newInstance();
            assertThat(((Callable<?>) alone).call()).isEqualTo("[Narrow[text=a]]1");
        }
    }
}
