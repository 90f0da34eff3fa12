package io.splitwright.spark.rows;

import java.util.concurrent.Callable;

/**
 * Lets a checked exception through a Scala method that declares none. Wrapping it will not do: Spark tells the end of
 * a stream by {@code EOFException}, and a block worth fetching again by {@code IOException}.
 */
public final class Undeclared {
    private Undeclared() {}

    public interface Action {
        void run() throws Exception;
    }

    public static <T> T get(Callable<T> call) {
        try {
            return call.call();
        } catch (Exception e) {
            throw Undeclared.<RuntimeException>thrown(e);
        }
    }

    public static void run(Action action) {
        try {
            action.run();
        } catch (Exception e) {
            throw Undeclared.<RuntimeException>thrown(e);
        }
    }

    @SuppressWarnings("unchecked") // The cast is erased, which is what lets the exception pass.
    private static <E extends Exception> RuntimeException thrown(Exception e) throws E {
        throw (E) e;
    }
}
