package io.splitwright.runtime.format.binding.cells;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.sink.RecordEncoder;
import java.io.IOException;

/**
 * Prints a record as the cells of a row, and its columns' names as the header.
 *
 * @param <T> the record type
 */
public abstract class RowEncoder<T> extends RecordEncoder<T> {
    private final Dialect dialect;
    private final Columns columns;
    private final RowPrinter row;

    protected RowEncoder(Settings settings, FileShape shape, Dialect dialect, Columns columns) {
        super(settings);
        this.dialect = dialect;
        this.columns = columns;
        this.row = new RowPrinter(dialect.under(settings), columns, shape.bufferCharset());
    }

    /** Prints each of the {@link Columns}, in their order. */
    protected abstract void encodeRow(T record, RowPrinter row);

    @Override
    public final void encodeHeader(RecordBuffer out, long count) throws IOException {
        out.putText(dialect.lineEnd().repeat(dialect.skipLines()));
        if (dialect.header()) {
            // Every usual delimiter is quoted here, so that the header can decide for only one.
            RowPrinter header = new RowPrinter(dialect, columns, out.charset(), true);
            header.start();
            columns.used.forEach(column -> header.next().print(column.name()));
            out.putText(dialect.headerPrefix() + (dialect.headerPrefix().endsWith(":") ? " " : ""));
            header.finish(out);
            out.putText(dialect.lineEnd().repeat(1 + dialect.unitRows()));
        }
    }

    @Override
    public final void encode(T record, RecordBuffer out) throws IOException {
        row.start();
        try {
            encodeRow(record, row);
            row.finish(out);
        } catch (BadRecordException e) {
            throw new BadRecordException(row.place() + e.getMessage(), e);
        }
    }
}
