package io.splitwright.benchmarks.harness;

import java.util.concurrent.Callable;

/**
 * A result and the time that it took.
 *
 * @param <T> the type of the result
 */
public record Timed<T>(T result, double seconds) {
    public static <T> Timed<T> of(Callable<T> work) throws Exception {
        long start = System.nanoTime();
        T result = work.call();
        return new Timed<>(result, (System.nanoTime() - start) / 1e9);
    }
}
