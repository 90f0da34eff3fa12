package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.Settings;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Applies a job's combine steps to values that have the same key and the same rank. For one thread. */
public final class CombineRun {
    private final JobSteps<?> steps;
    private final Object job;
    private final Function<Throwable, TaskFailure> failure;

    public CombineRun(JobSteps<?> steps, Settings settings) {
        this(steps, steps.newInstance(settings), TaskFailure::new);
    }

    CombineRun(JobSteps<?> steps, Object job, Function<Throwable, TaskFailure> failure) {
        this.steps = steps;
        this.job = job;
        this.failure = failure;
    }

    /** What is left of a group. Values that no step takes pass through, and none is held but the sums. */
    public GroupCursor combined(Object key, GroupCursor values) {
        return new Combined(key, values);
    }

    private final class Combined implements GroupCursor {
        private final Object key;
        private final GroupCursor source;
        private final Map<Side.Combiner, Object> sums = new LinkedHashMap<>();
        private final Queue<Object> ready = new ArrayDeque<>(2);
        private byte[] rank = StepKey.NO_RANK;
        private @Nullable Object value;
        private boolean waits;

        Combined(Object key, GroupCursor source) {
            this.key = key;
            this.source = source;
        }

        @Override
        public boolean advance() {
            while (ready.isEmpty()) {
                waits = waits || source.advance();
                if (waits && (sums.isEmpty() || Arrays.equals(source.rank(), rank))) {
                    waits = false;
                    rank = source.rank();
                    take(source.value());
                } else if (sums.isEmpty()) {
                    return false;
                } else {
                    ready.addAll(sums.values());
                    sums.clear();
                }
            }
            value = ready.remove();
            return true;
        }

        private void take(Object next) {
            Side.Combiner combiner = steps.sideOf(rank).combinerOf(next);
            if (combiner == null) {
                ready.add(next);
                return;
            }
            Object sum = sums.get(combiner);
            try {
                sums.put(
                        combiner,
                        Objects.requireNonNull(
                                sum == null ? next : combiner.step().call(job, sum, next),
                                "A @CombineStep gave null."));
            } catch (OutOfMemoryError e) {
                throw e;
            } catch (Throwable e) {
                throw failure.apply(new StepFailure("combine", "the group " + key, e));
            }
        }

        @Override
        public Object value() {
            return Objects.requireNonNull(value);
        }

        @Override
        public byte[] rank() {
            return rank;
        }
    }
}
