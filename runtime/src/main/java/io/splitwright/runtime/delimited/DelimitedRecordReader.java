package io.splitwright.runtime.delimited;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FieldConverter;
import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.frame.Framer;
import io.splitwright.runtime.frame.Window;
import io.splitwright.runtime.reject.BadRecordPolicy;
import io.splitwright.runtime.splittable.SplittableRecordReader;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of delimited files.
 *
 * @param <V> the type of the records
 */
public abstract class DelimitedRecordReader<V> extends SplittableRecordReader<V> {
    private final Columns columns;
    private Dialect dialect;
    private @Nullable DelimitedFramer framer;

    protected DelimitedRecordReader(FrameOptions options, BadRecordPolicy policy, Dialect dialect, Columns columns) {
        super(options, policy);
        this.dialect = dialect;
        this.columns = columns;
    }

    /** Builds a record. An exception makes it a bad one. */
    protected abstract V decodeRow(Row row);

    /** The converters, by the index of their column. */
    protected Map<Integer, FieldConverter<?>> converters() {
        return Map.of();
    }

    @Override
    protected final void readLayoutSettings(Configuration conf) {
        dialect = DelimitedSettings.apply(dialect, conf);
    }

    @Override
    protected final Framer newFramer() {
        framer = new DelimitedFramer(
                dialect, columns.convertedBy(converters()), options().bufferCharset());
        return framer;
    }

    @Override
    protected final V decode(Window in) {
        DelimitedFramer rows = Objects.requireNonNull(framer);
        try {
            return decodeRow(rows.row());
        } catch (BadRecordException e) {
            throw rows.withOtherFaults(e);
        }
    }
}
