package io.splitwright.runtime.format.binding.binary;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.DecimalMark;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes binary records that carry their file's header. A part file takes the header of its first record, so one of no
 * records is empty.
 *
 * @param <T> the type of the records
 */
public abstract class HeadedEncoder<T> extends BinaryEncoder<T> {
    private final FileShape shape;
    private final ByteOrder declaredOrder;

    /** The header of one file, with the last record that brought it. */
    private final class Head {
        @Nullable
        T latest;

        byte[] bytes = {};
        ByteOrder order = declaredOrder;
    }

    private final Supplier<Head> newHead = Head::new;

    protected HeadedEncoder(Settings settings, FileShape options, ByteOrder order, DecimalMark mark, int filler) {
        super(settings, options, order, mark, filler);
        this.shape = options.under(settings);
        this.declaredOrder = order;
    }

    protected abstract @Nullable Record fileHeaderOf(T record);

    /** Puts each field of a record's header, with {@code count} for the one that counts records. */
    protected abstract void putFileHeader(T record, long count, BinaryOut out);

    @Override
    public final void encodeHeader(RecordBuffer out, long count) {
        T latest = out.remembered(this, newHead).latest;
        if (latest != null && count > 0) {
            out.put(bytesOf(latest, count));
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The records of one file share one header, which is then compared once.
    public final void encodeLead(T record, long index, RecordBuffer out) {
        Record own = fileHeaderOf(record);
        if (own == null) {
            throw new BadRecordException("its file header is null");
        }
        Head head = out.remembered(this, newHead);
        if (head.latest == null || index == 0) {
            head.bytes = bytesOf(record, 0);
            head.order = encoder.order();
            if (!headerCountsRecords()) {
                out.put(head.bytes);
                out.countAsFraming(head.bytes.length);
            }
        } else if (own != fileHeaderOf(head.latest) && !Arrays.equals(bytesOf(record, 0), head.bytes)) {
            throw new BadRecordException("its file header is " + own + ", but this file has "
                    + fileHeaderOf(head.latest) + ". Give the records one header, or write them to different files");
        }
        head.latest = record;
        encoder.order(head.order);
    }

    @Override
    public final void encode(T record, RecordBuffer out) {
        int from = out.size();
        super.encode(record, out);
        if (out.size() == from) {
            throw new BadRecordException("its file header gives it a size of 0 bytes, so it would not read back");
        }
    }

    /** Also sets the byte order of the records, where the header gives it. */
    private byte[] bytesOf(T record, long count) {
        RecordBuffer buffer = new RecordBuffer(shape.charset());
        encoder.order(declaredOrder);
        encoder.start(buffer);
        try {
            putFileHeader(record, count, encoder);
        } catch (BadRecordException e) {
            throw encoder.located(e);
        }
        if (buffer.size() > shape.maxRecordSize()) {
            throw new BadRecordException("its file header is over the record limit, so it would not read back");
        }
        return Arrays.copyOf(buffer.bytes(), buffer.size());
    }
}
