package io.splitwright.runtime.binary;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.field.DecimalMark;
import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.frame.RecordBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes binary records that carry their file's header. A part file takes the header of its first record, so one of no
 * records is empty.
 *
 * @param <K> the type of the keys, which are ignored
 * @param <V> the type of the records
 */
public abstract class HeadedRecordWriter<K, V> extends BinaryRecordWriter<K, V> {
    private final ByteOrder declaredOrder;
    private @Nullable V latest;
    private byte[] headerBytes = {};

    protected HeadedRecordWriter(FrameOptions options, ByteOrder order, DecimalMark mark, int filler) {
        super(options, order, mark, filler);
        this.declaredOrder = order;
    }

    protected abstract @Nullable Record fileHeaderOf(V record);

    /** Puts each field of a record's header, with {@code count} for the one that counts records. */
    protected abstract void putFileHeader(V record, long count, BinaryEncoder out);

    @Override
    protected final void encodeHeader(RecordBuffer out, long count) {
        if (latest != null && count > 0) {
            out.put(bytesOf(latest, count));
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The records of one file share one header, which is then compared once.
    protected final void encode(V record, RecordBuffer out) {
        Record own = fileHeaderOf(record);
        if (own == null) {
            throw new BadRecordException("its file header is null");
        }
        if (latest == null || recordCount() == 0) {
            headerBytes = bytesOf(record, 0);
            latest = record;
            if (!headerCountsRecords()) {
                out.put(headerBytes);
                out.countAsFraming(headerBytes.length);
            }
        } else if (own != fileHeaderOf(latest)) {
            checkSame(record, latest);
            latest = record;
        }
        int from = out.size();
        super.encode(record, out);
        if (out.size() == from) {
            throw new BadRecordException("its file header gives it a size of 0 bytes, so it would not read back");
        }
    }

    private void checkSame(V record, V earlier) {
        ByteOrder order = encoder.order();
        try {
            if (!Arrays.equals(bytesOf(record, 0), headerBytes)) {
                throw new BadRecordException("its file header is " + fileHeaderOf(record) + ", but this file has "
                        + fileHeaderOf(earlier) + ". Give the records one header, or write them to different files");
            }
        } finally {
            encoder.order(order);
        }
    }

    /** Also sets the byte order of the records, where the header gives it. */
    private byte[] bytesOf(V record, long count) {
        RecordBuffer buffer = new RecordBuffer(options().charset());
        encoder.order(declaredOrder);
        encoder.start(buffer);
        try {
            putFileHeader(record, count, encoder);
        } catch (BadRecordException e) {
            throw encoder.located(e);
        }
        if (buffer.size() > options().maxRecordSize()) {
            throw new BadRecordException("its file header is over the record limit, so it would not read back");
        }
        return Arrays.copyOf(buffer.bytes(), buffer.size());
    }
}
