package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.format.steps.GroupCursor;
import io.splitwright.runtime.format.steps.StepKey;
import io.splitwright.runtime.format.steps.StepValue;
import io.splitwright.runtime.format.steps.TaskFailure;
import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.mapreduce.ReduceContext;

/** The values of a reducer's or a combiner's current key, without what carried them. */
final class ShuffledGroup implements GroupCursor {
    private final ReduceContext<Object, Object, ?, ?> context;
    private final Iterator<Object> values;
    private final Object key;
    private Object value = "";

    ShuffledGroup(ReduceContext<Object, Object, ?, ?> context) throws IOException, InterruptedException {
        this.context = context;
        values = context.getValues().iterator();
        key = context.getCurrentKey() instanceof StepKey carrier ? carrier.key() : context.getCurrentKey();
    }

    Object key() {
        return key;
    }

    @Override
    public boolean advance() {
        if (!values.hasNext()) {
            return false;
        }
        Object next = values.next();
        value = next instanceof StepValue carrier ? carrier.value() : next;
        return true;
    }

    @Override
    public Object value() {
        return value;
    }

    /** Hadoop's current key is the one that came with the latest value. */
    @Override
    public byte[] rank() {
        try {
            return context.getCurrentKey() instanceof StepKey carrier ? carrier.rank() : StepKey.NO_RANK;
        } catch (IOException | InterruptedException e) {
            throw TaskFailure.<RuntimeException>undeclared(e);
        }
    }
}
