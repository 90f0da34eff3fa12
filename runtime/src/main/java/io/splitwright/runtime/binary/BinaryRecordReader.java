package io.splitwright.runtime.binary;

import io.splitwright.runtime.column.Column;
import io.splitwright.runtime.column.ColumnMap;
import io.splitwright.runtime.column.ColumnReader;
import io.splitwright.runtime.column.ColumnSyntax;
import io.splitwright.runtime.field.DecimalMark;
import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.frame.Framer;
import io.splitwright.runtime.frame.Window;
import io.splitwright.runtime.reject.BadRecordPolicy;
import io.splitwright.runtime.splittable.SplittableRecordReader;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.OptionalLong;

/**
 * Reads binary records. Those whose size follows from the declaration and the file's header are cut by arithmetic. Any
 * others are measured one by one from the first, as payload can look like any record.
 *
 * @param <V> the type of the records
 */
public abstract class BinaryRecordReader<V> extends SplittableRecordReader<V> {
    private final ByteOrder declaredOrder;
    private final ColumnSyntax syntax;
    private final BinaryDecoder decoder;

    protected BinaryRecordReader(FrameOptions options, ByteOrder order, DecimalMark mark, BadRecordPolicy policy) {
        super(options, policy);
        this.declaredOrder = order;
        this.syntax = new ColumnSyntax(options.charset(), mark, true);
        this.decoder = new BinaryDecoder(options, syntax);
    }

    /** Passes over each field of a record. */
    protected abstract void measure(Ruler in) throws IOException;

    /** Takes each field and gap in turn, and builds the record. */
    protected abstract V read(BinaryDecoder in);

    /** Whether {@link #measure} reads fields, so that records of one file can differ in size. */
    protected boolean hasOwnLengths() {
        return false;
    }

    /** How many bytes at the start of a file are passed over unread. */
    protected long skippedHeaderSize() {
        return 0;
    }

    /** Passes over each field of the file's header. */
    protected void measureFileHeader(Ruler in) throws IOException {}

    /** Builds and keeps the file's header. */
    protected void readFileHeader(BinaryDecoder in) {}

    /** How many records the file's header promises. */
    protected OptionalLong promisedCount() {
        return OptionalLong.empty();
    }

    /** Says where the fields of text lie, if any of them has a spelling to settle. */
    protected void map(ColumnMap map) {}

    final void settleConventions(Window in, Framer framer) throws IOException {
        ColumnMap map = new ColumnMap();
        map(map);
        map.settleConventions(
                in,
                framer,
                ahead -> field -> decoder.moveTo(ahead.bytes(), ahead.from() + field.start())
                        .next(field.reader()));
    }

    protected final ColumnReader column(Column column) {
        return new ColumnReader(column, syntax);
    }

    @Override
    protected final Framer newFramer() {
        return new BinaryFramer(this, decoder, declaredOrder);
    }

    @Override
    protected final V decode(Window in) {
        return read(decoder.moveTo(in.bytes(), in.from()));
    }
}
