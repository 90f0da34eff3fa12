package io.splitwright.benchmarks.harness;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.hadoop.fs.FileUtil;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line. */
@Command(
        name = "benchmarks/run",
        description = "Measures generated formats beside their peers. A ratio above 1 means that the peer is slower.",
        footer = {
            "",
            "The comparisons with Spark have a class path of their own, and run only as: benchmarks/run spark [NAME...] [OPTIONS].",
            "JAVA_OPTS reaches every JVM. Data is written under java.io.tmpdir and deleted afterwards."
        })
public final class Main implements Callable<Integer> {
    @Parameters(paramLabel = "NAME", description = "The benchmarks to run; all by default.")
    List<String> names = new ArrayList<>();

    @Option(names = "--list", description = "Print the names, and run nothing.")
    boolean list;

    @Option(names = "--tiny", description = "Run once on very little data, only to see that all works.")
    boolean tiny;

    @Option(names = "--scale", description = "Measure our time and peak memory at the usual size and at ten times it.")
    boolean scale;

    @Option(names = "--only", paramLabel = "TEXT", description = "Run only the comparisons with this in their title.")
    String only = "";

    @Option(names = "--ours", description = "Leave the peers out, as for profiling.")
    boolean oursOnly;

    @Option(names = "--no-build", description = "Use the last build as it is, without Maven.")
    boolean noBuild;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Print this help.")
    boolean help;

    private int measured;

    public static void main(String[] arguments) {
        exitAfter(() -> new CommandLine(new Main()).execute(arguments));
    }

    /** Exits in any case, since Hadoop leaves threads behind that would keep the JVM alive. */
    static void exitAfter(Callable<Integer> work) {
        int status = 1;
        try {
            status = work.call();
        } catch (Exception | Error e) {
            e.printStackTrace(System.err);
        }
        System.exit(status);
    }

    @Override
    public Integer call() throws Exception {
        List<String> known = Workload.all().stream().map(Workload::name).toList();
        if (list) {
            known.forEach(System.out::println);
            return 0;
        }
        if (!known.containsAll(names)) {
            System.err.println("The benchmarks are: " + String.join(", ", known));
            return CommandLine.ExitCode.USAGE;
        }
        Report.machine();
        for (String name : names.isEmpty() ? known : names) {
            Path dir = Files.createTempDirectory("splitwright-" + name);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtil.fullyDelete(dir.toFile())));
            if (scale) {
                grow(Workload.named(name), dir);
            } else {
                compare(Workload.named(name), dir);
            }
            FileUtil.fullyDelete(dir.toFile());
        }
        if (measured == 0) {
            System.err.println("No comparison has \"" + only + "\" in its title.");
            return CommandLine.ExitCode.USAGE;
        }
        return 0;
    }

    private void compare(Workload workload, Path dir) throws Exception {
        Data data = prepare(workload, dir, 1);
        try {
            List<Comparison<?>> comparisons = workload.comparisons(data);
            for (int index = 0; index < comparisons.size(); index++) {
                Comparison<?> comparison = comparisons.get(index);
                if (announce(workload, comparison)) {
                    Report.times(comparison, measure(new Address(workload, index, data), comparison));
                }
            }
        } finally {
            data.closeResources();
        }
    }

    private Map<String, List<Double>> measure(Address address, Comparison<?> comparison) throws Exception {
        if (oursOnly) {
            comparison.contenders.keySet().retainAll(List.of(Comparison.OURS));
        }
        if (comparison.usesJmh) {
            Rounds.measure(comparison, 0, 1); // JMH discards results, so they are checked here.
            return JmhFork.measure(address, comparison);
        }
        return Rounds.measure(comparison, tiny ? 0 : comparison.warmUps, tiny ? 1 : comparison.rounds);
    }

    private void grow(Workload workload, Path dir) throws Exception {
        Data once = prepare(workload, dir, 1);
        Data tenfold = prepare(workload, dir, 10);
        List<Comparison<?>> comparisons = workload.comparisons(once);
        once.closeResources();
        tenfold.closeResources();
        for (int index = 0; index < comparisons.size(); index++) {
            if (announce(workload, comparisons.get(index))) {
                Report.growth(
                        Footprint.measure(new Address(workload, index, once)),
                        Footprint.measure(new Address(workload, index, tenfold)));
            }
        }
    }

    private Data prepare(Workload workload, Path dir, int times) throws Exception {
        Data data = new Data(Files.createDirectory(dir.resolve(times + "x")), tiny, times);
        workload.prepare(data);
        return data;
    }

    private boolean announce(Workload workload, Comparison<?> comparison) {
        if (!comparison.title.contains(only)) {
            return false;
        }
        Report.heading(workload, comparison);
        measured++;
        return true;
    }
}
