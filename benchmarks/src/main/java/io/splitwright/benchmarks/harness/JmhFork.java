package io.splitwright.benchmarks.harness;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The one JMH benchmark. Its parameters say which contender it stands for, and each gets a fresh JVM. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, then calls find().
public class JmhFork {
    private static final int WARM_UP_SECONDS = 3;
    private static final int MEASURED_SECONDS = 5;

    @Param("")
    public String address;

    @Param("")
    public String contender;

    private Address found;
    private Comparison<?> comparison;

    @Setup
    public void find() throws Exception {
        found = Address.parse(address);
        comparison = found.comparison();
    }

    @Benchmark
    public Object call() throws Exception {
        return comparison.run(contender);
    }

    @TearDown
    public void finish() throws Exception {
        found.data().closeResources();
    }

    /** Gives, for each contender, the seconds that a call took in each iteration. */
    static Map<String, List<Double>> measure(Address address, Comparison<?> comparison) throws RunnerException {
        boolean tiny = address.data().isTiny();
        Map<String, List<Double>> times = new LinkedHashMap<>();
        for (String contender : comparison.contenders.keySet()) {
            Options options = new OptionsBuilder()
                    .include(JmhFork.class.getName())
                    .param("address", address.text())
                    .param("contender", contender)
                    .mode(Mode.AverageTime)
                    .forks(tiny ? 0 : 1)
                    .warmupIterations(tiny ? 0 : WARM_UP_SECONDS)
                    .warmupTime(TimeValue.seconds(1))
                    .measurementIterations(tiny ? 1 : MEASURED_SECONDS)
                    .measurementTime(TimeValue.milliseconds(tiny ? 1 : 1000))
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build();
            times.put(
                    contender,
                    new Runner(options)
                            .runSingle().getBenchmarkResults().stream()
                                    .flatMap(fork -> fork.getIterationResults().stream())
                                    .map(iteration ->
                                            iteration.getPrimaryResult().getScore())
                                    .toList());
        }
        return times;
    }
}
