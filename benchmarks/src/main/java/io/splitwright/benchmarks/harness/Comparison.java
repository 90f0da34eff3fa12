package io.splitwright.benchmarks.harness;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;

/**
 * One piece of work, done by our code and by each peer. Each does the whole of it in a call and returns a result that
 * depends on all of it, such as a checksum; the run fails unless the results agree.
 *
 * @param <T> the type of the result
 */
public final class Comparison<T> {
    static final String OURS = "Splitwright";

    final String title;
    final Map<String, Callable<Timed<T>>> contenders = new LinkedHashMap<>();
    long bytes;
    int warmUps = 1;
    int rounds = 5;
    boolean usesJmh;
    private Agreement<T> agreement = Objects::equals;

    /** Says whether two results are the same. It is not timed, so it may read the files that they name. */
    public interface Agreement<T> {
        boolean holds(T ours, T other) throws Exception;
    }

    /** Gives a value that is equal for results that are the same. */
    public interface Digest<T> {
        Object of(T result) throws Exception;
    }

    /** The title says what the work is. */
    public Comparison(String title, Callable<T> ours) {
        this.title = title;
        contenders.put(OURS, () -> Timed.of(ours));
    }

    public Comparison<T> peer(String name, Callable<T> work) {
        return selfTimedPeer(name, () -> Timed.of(work));
    }

    /** A peer that measures itself, such as a warm engine in another process. */
    public Comparison<T> selfTimedPeer(String name, Callable<Timed<T>> work) {
        contenders.put(name, work);
        return this;
    }

    /** How much a call reads or writes, to print a rate. */
    public Comparison<T> bytes(long count) {
        bytes = count;
        return this;
    }

    /** The number of rounds that do not count (1 unless set) and that do (5). */
    public Comparison<T> rounds(int warmUp, int measured) {
        warmUps = warmUp;
        rounds = measured;
        return this;
    }

    /** Has JMH measure each contender in a JVM of its own, for about 8 seconds. A call should take under a second. */
    public Comparison<T> withJmh() {
        usesJmh = true;
        return this;
    }

    /** Compares results in this way, not with {@code equals}. */
    public Comparison<T> agreeing(Agreement<T> test) {
        agreement = test;
        return this;
    }

    /** Compares results by a digest, such as a hash of the output that they name. */
    public Comparison<T> digestedBy(Digest<T> digest) {
        return agreeing((ours, other) -> digest.of(ours).equals(digest.of(other)));
    }

    Timed<T> run(String contender) throws Exception {
        return Objects.requireNonNull(contenders.get(contender)).call();
    }

    void checkAgreement(T ours, String contender, T other) throws Exception {
        if (!agreement.holds(ours, other)) {
            throw new IllegalStateException(title + ": the results differ. " + OURS + " gave " + ours + ", and "
                    + contender + " gave " + other);
        }
    }
}
