package io.splitwright.runtime.format.binding.binary;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.binding.positions.ColumnSyntax;
import io.splitwright.runtime.format.binding.positions.ColumnWriter;
import io.splitwright.runtime.format.binding.positions.PaddedField;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.sink.RecordEncoder;
import io.splitwright.runtime.format.text.DecimalMark;
import java.nio.ByteOrder;

/**
 * Puts a record's binary fields side by side.
 *
 * @param <T> the type of the records
 */
public abstract class BinaryEncoder<T> extends RecordEncoder<T> {
    final BinaryOut encoder;

    private final ColumnSyntax syntax;
    private final byte filler;

    protected BinaryEncoder(Settings settings, FileShape options, ByteOrder order, DecimalMark mark, int filler) {
        super(settings);
        this.syntax = new ColumnSyntax(options.charset(), mark, true);
        this.encoder = new BinaryOut(options.charset(), (byte) filler);
        this.filler = (byte) filler;
        encoder.order(order);
    }

    /** Puts each field and gap in turn. */
    protected abstract void put(T record, BinaryOut out);

    /** Whether files start with bytes that the declaration only passes over, so that none can be written. */
    protected boolean skipsHeader() {
        return false;
    }

    /** The size that each record is padded to, or 0. */
    protected int paddedSize() {
        return 0;
    }

    protected final ColumnWriter column(PaddedField column) {
        return new ColumnWriter(column, syntax);
    }

    @Override
    public void encodeHeader(RecordBuffer out, long count) {
        if (skipsHeader()) {
            throw new BadRecordException(
                    "fileHeaderSize does not say what it holds. Declare the header as a record, in a"
                            + " component with @FileHeader");
        }
    }

    @Override
    public void encode(T record, RecordBuffer out) {
        int start = out.size();
        encoder.start(out);
        try {
            put(record, encoder);
        } catch (BadRecordException e) {
            throw encoder.located(e);
        }
        if (paddedSize() > 0 && out.size() - start > paddedSize()) {
            throw BinaryDecoder.overRecordSize(out.size() - start, paddedSize());
        }
        while (out.size() - start < paddedSize()) {
            out.put(filler);
        }
    }
}
