package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.Output;
import io.splitwright.runtime.StepContext;
import java.io.IOException;
import java.util.Collection;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One task's calls of its steps. It is their context, and takes their results one at a time. */
public abstract class StepRun implements StepContext {
    final Object job;
    final StepRejects rejects;
    private final StepTask task;
    private final @Nullable Destination<?> results;
    private @Nullable TaskFailure failure;

    StepRun(JobSteps<?> steps, StepTask task) {
        this.task = task;
        job = steps.newInstance(task.settings());
        rejects = new StepRejects(task);
        results = steps.resultsDestination().orElse(null);
    }

    abstract void accept(Object result);

    /** Comes before the results of a step that may give several, perhaps making each only when it is asked for. */
    void expectSeveral(boolean lazily) {}

    /** Takes what a step gives to an {@code Output}. */
    abstract void send(Destination<?> to, Object record);

    /** Applies the input's policy to a record. */
    abstract void setAside(Object record, Throwable cause) throws IOException, InterruptedException;

    public final void one(@Nullable Object result) {
        accept(present(result));
    }

    @SuppressWarnings("NullableOptional") // It is what a user's step returned.
    public final void optional(@Nullable Optional<?> result) {
        present(result).ifPresent(this::accept);
    }

    public final void stream(@Nullable Stream<?> given) {
        try (Stream<?> stream = present(given)) {
            expectSeveral(true);
            // A task's output belongs to one thread.
            stream.sequential().forEachOrdered(this::one);
        }
    }

    public final void iterable(@Nullable Iterable<?> given) {
        expectSeveral(!(given instanceof Collection));
        present(given).forEach(this::one);
    }

    private static <R> R present(@Nullable R result) {
        return Objects.requireNonNull(
                result, "A step gave null. To give nothing for a record, return an empty Optional, Stream or List.");
    }

    public final <T> Output<T> output(Destination<T> to) {
        return record -> {
            Objects.requireNonNull(record, () -> "A step wrote null to the Output " + to.folder() + ".");
            // A step may write from a parallel stream of its own.
            synchronized (this) {
                send(to, record);
            }
        };
    }

    @Override
    public final void count(String counter, long amount) {
        try {
            task.count(counter, amount);
        } catch (IOException e) {
            throw fail(e);
        }
    }

    @Override
    public final void progress() {
        task.progress();
    }

    @Override
    public final Optional<String> setting(String name) {
        return task.settings().get(name);
    }

    @Override
    public final synchronized void reject(Object record, Throwable cause) {
        try {
            setAside(Objects.requireNonNull(record, "Give StepContext.reject the record to keep."), cause);
        } catch (IOException | InterruptedException e) {
            throw fail(e);
        }
    }

    final void writeResult(Object result) {
        write(Objects.requireNonNull(results), result);
    }

    /** What goes wrong in writing is never a bad input record, whatever its type. */
    final void write(Destination<?> to, Object record) {
        try {
            task.write(to, record);
        } catch (IOException e) {
            throw fail(explain(e));
        } catch (InterruptedException | RuntimeException e) {
            throw fail(e);
        }
    }

    /** Adds what is known of where a refused record came from. */
    Exception explain(IOException failure) {
        return failure;
    }

    final TaskFailure fail(Throwable cause) {
        if (failure == null) {
            failure = new TaskFailure(cause);
        }
        return failure;
    }

    /** A step that catches every exception must not hide a failure of its task. */
    final void throwIfFailed() {
        if (failure != null) {
            throw failure;
        }
    }
}
