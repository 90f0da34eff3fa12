package io.splitwright.formattests.job;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.CombineStep;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.Shuffled;
import io.splitwright.annotations.SortBy;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.runtime.JobDriver;
import io.splitwright.testkit.JobTester;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each job runs on Hadoop, under many cuts, and in the testkit. Both must give what plain Java works out. */
class CombineAndSortTest {
    @DelimitedInput
    record Event(String user, String tag, long amount) {}

    @DelimitedInput
    record Report(String user, String text) {}

    /** Some begin others, and some hold the bytes that the shuffle escapes. */
    private static final List<String> WORDS = List.of("a", "ab", "a\u0001", "a\u0000b", "b", "é", "x".repeat(300));

    private final List<Event> events = new ArrayList<>();
    private Runs runs;

    @BeforeEach
    void writeInput(@TempDir Path folder) throws IOException {
        Random random = new Random(13);
        for (int i = 0; i < 2000; i++) {
            events.add(new Event(pick(random), pick(random), random.nextInt(2000) - 1000));
        }
        runs = new Runs(folder);
        CombineAndSortTest_EventFiles.write(folder.resolve("in/events.csv"), events);
    }

    private static String pick(Random random) {
        return WORDS.get(random.nextInt(WORDS.size()));
    }

    /** Gives the real job's count of the records that crossed the shuffle. */
    private long assertReports(Class<?> steps, JobDriver driver, Function<List<Event>, String> text) throws Exception {
        List<Report> expected = new ArrayList<>();
        events.stream()
                .collect(groupingBy(Event::user, TreeMap::new, Collectors.toList()))
                .forEach((user, group) -> expected.add(new Report(user, text.apply(group))));
        assertThat(JobTester.of(steps).input(events).run().results(Report.class))
                .isEqualTo(expected);

        driver.setConf(LocalJobs.configuration(runs.folder()));
        driver.getConf().setInt(MRJobConfig.NUM_REDUCES, 3);
        driver.getConf().setInt(FileInputFormat.SPLIT_MAXSIZE, 60_000);
        driver.getConf().setInt(MRJobConfig.IO_SORT_MB, 1);
        // Several spills in each task, so that combining also runs on their merge.
        driver.getConf().setDouble(MRJobConfig.MAP_SORT_SPILL_PERCENT, 0.01);
        Job job = driver.createJob(List.of(hadoopPath(runs.folder().resolve("in"))), hadoopPath(runs.out()));
        LocalJobs.succeed(job);
        try (Stream<Report> reports = CombineAndSortTest_ReportFiles.read(runs.out())) {
            assertThat(reports).containsExactlyInAnyOrderElementsOf(expected);
        }
        return job.getCounters().findCounter(TaskCounter.REDUCE_INPUT_RECORDS).getValue();
    }

    private static long sum(List<Event> group) {
        return group.stream().mapToLong(Event::amount).sum();
    }

    @FormatJob
    static class Total {
        @MapStep
        Event same(Event event) {
            return event;
        }

        @GroupBy
        String user(Event event) {
            return event.user();
        }

        @CombineStep
        Event add(Event a, Event b) {
            return new Event(a.user(), "sum", Math.addExact(a.amount(), b.amount()));
        }

        @ReduceStep
        Report report(String user, Event total) {
            return new Report(user, "" + total.amount());
        }
    }

    @Test
    void aCombineStepShrinksTheShuffleAndLeavesOneValue() throws Exception {
        assertThat(assertReports(Total.class, new CombineAndSortTest_TotalDriver(), group -> "" + sum(group)))
                .isLessThan(events.size() / 10);
    }

    @Test
    void whatACombineStepThrowsNamesItsGroup() throws Exception {
        List<Event> huge = Collections.nCopies(2, new Event("ann", "t", Long.MAX_VALUE));
        CombineAndSortTest_EventFiles.write(runs.folder().resolve("in/events.csv"), huge);
        String message = "The combine step failed on the group ann: java.lang.ArithmeticException";

        assertThat(runs.fail(new CombineAndSortTest_TotalDriver())).contains(message);
        assertThatThrownBy(JobTester.of(Total.class).input(huge)::run).hasMessageContaining(message);
    }

    @Shuffled
    sealed interface Fact {
        String user();

        record Sum(String user, long amount) implements Fact {}

        record Highest(String user, long amount) implements Fact {}

        record Zero(String user) implements Fact {}
    }

    @Shuffled
    sealed interface Who {
        record Named(String name) implements Who {}

        record Nobody() implements Who {}
    }

    @FormatJob
    static class Facts {
        @MapStep
        List<Fact> facts(Event event) {
            return List.of(
                    new Fact.Sum(event.user(), event.amount()),
                    event.amount() % 100 == 0
                            ? new Fact.Zero(event.user())
                            : new Fact.Highest(event.user(), event.amount()));
        }

        @GroupBy
        Who who(Fact fact) {
            return fact.user().equals("é") ? new Who.Nobody() : new Who.Named(fact.user());
        }

        @CombineStep
        Fact.Sum add(Fact.Sum a, Fact.Sum b) {
            return new Fact.Sum(a.user(), a.amount() + b.amount());
        }

        @CombineStep
        static Fact.Highest higher(Fact.Highest a, Fact.Highest b) {
            return a.amount() > b.amount() ? a : b;
        }

        @ReduceStep
        Report report(Who who, List<Fact> facts) {
            return new Report(
                    facts.get(0).user(),
                    facts.stream().map(Fact::toString).sorted().collect(joining()));
        }
    }

    @Test
    void recordsOfASealedTypeCombineEachWithTheirOwnKind() throws Exception {
        assertReports(Facts.class, new CombineAndSortTest_FactsDriver(), group -> {
            String user = group.get(0).user();
            List<Long> others = group.stream()
                    .map(Event::amount)
                    .filter(amount -> amount % 100 != 0)
                    .toList();
            return "" + new Fact.Highest(user, Collections.max(others)) + new Fact.Sum(user, sum(group))
                    + new Fact.Zero(user).toString().repeat(group.size() - others.size());
        });
    }

    @FormatJob
    static class AnyZero {
        @MapStep
        Fact fact(Event event) {
            return event.amount() > 990 ? new Fact.Zero(event.user()) : new Fact.Sum(event.user(), 0);
        }

        @GroupBy
        String user(Fact fact) {
            return fact.user();
        }

        @CombineStep
        Fact either(Fact a, Fact b) {
            return a instanceof Fact.Zero ? a : b;
        }

        @ReduceStep
        Report report(String user, Fact fact) {
            return new Report(user, "" + (fact instanceof Fact.Zero));
        }
    }

    @Test
    void aSealedTypeCombinesAsAWhole() throws Exception {
        assertReports(
                AnyZero.class,
                new CombineAndSortTest_AnyZeroDriver(),
                group -> "" + group.stream().anyMatch(event -> event.amount() > 990));
    }

    @Shuffled
    record Place(String tag, long amount) {}

    @FormatJob
    static class Backwards {
        @MapStep
        Event same(Event event) {
            return event;
        }

        @GroupBy
        String user(Event event) {
            return event.user();
        }

        @SortBy(descending = true)
        Place place(Event event) {
            return new Place(event.tag(), event.amount());
        }

        @ReduceStep
        Report report(String user, Iterable<Event> group) {
            StringBuilder text = new StringBuilder();
            group.forEach(event -> text.append(WORDS.indexOf(event.tag())).append(event.amount()));
            return new Report(user, text.toString());
        }
    }

    @Test
    void aGroupStreamsInTheOrderOfItsSortValues() throws Exception {
        assertReports(
                Backwards.class,
                new CombineAndSortTest_BackwardsDriver(),
                group -> group.stream()
                        .sorted(Comparator.comparing(Event::tag)
                                .thenComparing(Event::amount)
                                .reversed())
                        .map(event -> "" + WORDS.indexOf(event.tag()) + event.amount())
                        .collect(joining()));
    }

    @FormatJob
    static class ByTag {
        @MapStep
        Event same(Event event) {
            return event;
        }

        @GroupBy
        String user(Event event) {
            return event.user();
        }

        @SortBy
        String tag(Event event) {
            return event.tag();
        }

        @CombineStep
        Event add(Event a, Event b) {
            return new Event(a.user(), a.tag(), a.amount() + b.amount());
        }

        @ReduceStep
        Report firstThree(String user, Iterable<Event> group) {
            Iterator<Event> sums = group.iterator();
            return new Report(
                    user,
                    ""
                            + List.of(
                                    sums.next().amount(),
                                    sums.next().amount(),
                                    sums.next().amount()));
        }
    }

    @Test
    void onlyValuesThatSortAlikeAreCombinedAndAGroupMayBeLeftEarly() throws Exception {
        assertReports(
                ByTag.class,
                new CombineAndSortTest_ByTagDriver(),
                group -> ""
                        + group.stream()
                                .collect(groupingBy(Event::tag, TreeMap::new, Collectors.toList()))
                                .values()
                                .stream()
                                .limit(3)
                                .map(CombineAndSortTest::sum)
                                .toList());
    }
}
