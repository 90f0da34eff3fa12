package io.splitwright.runtime.binary;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.column.Column;
import io.splitwright.runtime.column.ColumnSyntax;
import io.splitwright.runtime.column.ColumnWriter;
import io.splitwright.runtime.field.DecimalMark;
import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.frame.RecordBuffer;
import io.splitwright.runtime.splittable.SplittableRecordWriter;
import java.nio.ByteOrder;

/**
 * Writes binary records to files without a header.
 *
 * @param <K> the type of the keys, which are ignored
 * @param <V> the type of the records
 */
public abstract class BinaryRecordWriter<K, V> extends SplittableRecordWriter<K, V> {
    final BinaryEncoder encoder;

    private final ColumnSyntax syntax;

    protected BinaryRecordWriter(FrameOptions options, ByteOrder order, DecimalMark mark, int filler) {
        super(options);
        this.syntax = new ColumnSyntax(options.charset(), mark, true);
        this.encoder = new BinaryEncoder(options.charset(), (byte) filler);
        encoder.order(order);
    }

    /** Puts each field and gap in turn. */
    protected abstract void put(V record, BinaryEncoder out);

    /** Whether files start with bytes that the declaration only passes over, so that none can be written. */
    protected boolean skipsHeader() {
        return false;
    }

    protected final ColumnWriter column(Column column) {
        return new ColumnWriter(column, syntax);
    }

    @Override
    protected void encodeHeader(RecordBuffer out, long count) {
        if (skipsHeader()) {
            throw new BadRecordException(
                    "fileHeaderSize does not say what it holds. Declare the header as a record, in a"
                            + " component with @FileHeader");
        }
    }

    @Override
    protected void encode(V record, RecordBuffer out) {
        encoder.start(out);
        try {
            put(record, encoder);
        } catch (BadRecordException e) {
            throw encoder.located(e);
        }
    }
}
