package io.splitwright.testkit;

import java.io.IOException;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;

/**
 * Reads a file whole, then under many cuts, and reports the smallest cut that loses, doubles or changes a record. It
 * works for any {@link InputFormat}. Instances are immutable: keep one and check many files with it.
 *
 * <pre>{@code
 * SplitChecker.of(new TripInputFormat(), conf).check(file).assertExact();
 * }</pre>
 *
 * @param <V> the type of the format's values
 */
public final class SplitChecker<V> {
    private final Subject<V> subject;
    private final Sampling sampling;
    private final boolean allowsFailure;

    private SplitChecker(Subject<V> subject, Sampling sampling, boolean allowsFailure) {
        this.subject = subject;
        this.sampling = sampling;
        this.allowsFailure = allowsFailure;
    }

    public static <V> SplitChecker<V> of(InputFormat<?, V> format) {
        return of(format, new Configuration());
    }

    /** A checker that gives {@code format} a copy of {@code conf}. */
    public static <V> SplitChecker<V> of(InputFormat<?, V> format, Configuration conf) {
        return new SplitChecker<>(Subject.of(format, conf), Sampling.DEFAULT, false);
    }

    /** Tries at most this many cuts. By default a file of up to 4 KiB gets every cut, and a larger one 256. */
    public SplitChecker<V> maxCuts(int cuts) {
        if (cuts < 1) {
            throw new IllegalArgumentException("At least one cut must be tried, not " + cuts);
        }
        return new SplitChecker<>(subject, new Sampling(cuts, cuts, sampling.seed()), allowsFailure);
    }

    /** Picks another sample of cuts. The same seed always picks the same ones. */
    public SplitChecker<V> seed(long seed) {
        return new SplitChecker<>(subject, sampling.withSeed(seed), allowsFailure);
    }

    /** Compares values only, for a format whose keys depend on the split. */
    public SplitChecker<V> ignoringKeys() {
        return new SplitChecker<>(subject.ignoringKeys(), sampling, allowsFailure);
    }

    /** Compares what {@code view} gives for each value, in place of the value itself. */
    public SplitChecker<V> comparing(Function<? super V, ?> view) {
        return new SplitChecker<>(subject.comparing(view), sampling, allowsFailure);
    }

    /** Accepts a file that cannot be read whole, and then checks that reading fails under every cut too. */
    public SplitChecker<V> allowingFailure() {
        return new SplitChecker<>(subject, sampling, true);
    }

    public CutReport check(java.nio.file.Path file) throws IOException, InterruptedException {
        return check(Subject.hadoopPath(file));
    }

    /**
     * Checks one file, on any file system.
     *
     * @throws IOException if the file cannot be read even whole, unless {@link #allowingFailure} was called
     */
    public CutReport check(Path file) throws IOException, InterruptedException {
        try (Workbench<V> bench = new Workbench<>(subject, file)) {
            return new FaultSearch(bench, sampling).run(allowsFailure);
        }
    }
}
