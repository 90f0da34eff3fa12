package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.StepContext;
import io.splitwright.runtime.hadoop.shuffle.PlainKey;
import io.splitwright.runtime.hadoop.shuffle.PlainValue;
import java.util.Objects;
import org.apache.hadoop.mapreduce.Mapper;
import org.jspecify.annotations.Nullable;

/**
 * Runs a map step, and sends its results into the shuffle under their group's key.
 *
 * @param <I> the input record
 * @param <M> what the step gives
 * @param <K> the key
 */
public abstract class GroupingMapper<I, M, K> extends StepMapper<I, M> {
    protected GroupingMapper(String jobName) {
        super(jobName);
    }

    protected abstract @Nullable K key(M record, StepContext context) throws Throwable;

    @Override
    final void emit(M result, StepContext steps, Mapper<Object, I, Object, Object>.Context task, MapResults output)
            throws Throwable {
        K key = Objects.requireNonNull(
                key(result, steps), "A @GroupBy step gave null. Let it return an Optional where a key may be absent.");
        output.add(
                key instanceof Record ? key : new PlainKey<>(key),
                result instanceof Record ? result : new PlainValue<>(result));
    }
}
