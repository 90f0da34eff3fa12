package io.splitwright.runtime.delimited;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.frame.RecordBuffer;
import io.splitwright.runtime.splittable.SplittableRecordWriter;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;

/**
 * Writes records as the rows of a delimited file, below its header.
 *
 * @param <K> the type of the keys, which are ignored
 * @param <V> the type of the records
 */
public abstract class DelimitedRecordWriter<K, V> extends SplittableRecordWriter<K, V> {
    private final Dialect dialect;
    private final Columns columns;
    private RowPrinter row;

    protected DelimitedRecordWriter(FrameOptions options, Dialect dialect, Columns columns) {
        super(dialect.spreadsheet ? options.withByteOrderMark() : options);
        this.dialect = dialect;
        this.columns = columns;
        this.row = new RowPrinter(dialect, columns, options.bufferCharset());
    }

    /** Prints each of the {@link Columns}, in their order. */
    protected abstract void encodeRow(V record, RowPrinter row);

    @Override
    protected final void readLayoutSettings(Configuration conf) {
        row = new RowPrinter(
                DelimitedSettings.apply(dialect, conf), columns, options().bufferCharset());
    }

    @Override
    protected final void encodeHeader(RecordBuffer out, long count) throws IOException {
        out.putText(dialect.lineEnd.repeat(dialect.skipLines));
        if (dialect.header) {
            // Every usual delimiter is quoted here, so that the header can decide for only one.
            RowPrinter header = new RowPrinter(dialect, columns, options().bufferCharset(), true);
            header.start();
            columns.used.forEach(column -> header.next().print(column.name()));
            header.finish(out);
        }
    }

    @Override
    protected final void encode(V record, RecordBuffer out) throws IOException {
        row.start();
        try {
            encodeRow(record, row);
            row.finish(out);
        } catch (BadRecordException e) {
            throw new BadRecordException(row.place() + e.getMessage(), e);
        }
    }
}
