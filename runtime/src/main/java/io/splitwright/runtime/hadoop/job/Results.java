package io.splitwright.runtime.hadoop.job;

import java.util.Collection;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes what a step returned, one result at a time, so that a stream is never held in memory.
 *
 * @param <T> the type of the results
 */
public final class Results<T> {
    private final Sink<T> sink;

    interface Sink<T> extends Consumer<T> {
        /** Comes before the results of a step that may give several, perhaps making each only when it is asked for. */
        default void expectSeveral(boolean lazily) {}
    }

    Results(Sink<T> sink) {
        this.sink = sink;
    }

    public void one(@Nullable T result) {
        sink.accept(present(result));
    }

    @SuppressWarnings("NullableOptional") // It is what a user's step returned.
    public void optional(@Nullable Optional<? extends T> result) {
        present(result).ifPresent(sink);
    }

    public void stream(@Nullable Stream<? extends T> results) {
        try (Stream<? extends T> stream = present(results)) {
            sink.expectSeveral(true);
            // A task's output belongs to one thread.
            stream.sequential().forEachOrdered(this::one);
        }
    }

    public void iterable(@Nullable Iterable<? extends T> results) {
        sink.expectSeveral(!(results instanceof Collection));
        present(results).forEach(this::one);
    }

    private static <R> R present(@Nullable R result) {
        return Objects.requireNonNull(
                result, "A step gave null. To give nothing for a record, return an empty Optional, Stream or List.");
    }
}
