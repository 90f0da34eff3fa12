package io.splitwright.runtime.binary;

import io.splitwright.runtime.BadRecordException;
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
 * @param <H> the type of the header
 */
public abstract class HeadedRecordWriter<K, V, H> extends BinaryRecordWriter<K, V> {
    private final ByteOrder declaredOrder;
    private @Nullable H header;
    private byte[] headerBytes = {};

    protected HeadedRecordWriter(FrameOptions options, ByteOrder order, int filler) {
        super(options, order, filler);
        this.declaredOrder = order;
    }

    protected abstract @Nullable H fileHeaderOf(V record);

    /** Puts each field of the header, with {@code count} for the one that counts records. */
    protected abstract void putFileHeader(H record, long count, BinaryEncoder out);

    @Override
    protected final void encodeHeader(RecordBuffer out, long count) {
        if (header != null && count > 0) {
            out.put(bytesOf(header, count));
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The records of one file share one header, which is then compared once.
    protected final void encode(V record, RecordBuffer out) {
        H own = fileHeaderOf(record);
        if (own == null) {
            throw new BadRecordException("its file header is null");
        }
        if (recordCount() == 0) {
            headerBytes = bytesOf(own, 0);
            if (!headerCountsRecords()) {
                out.put(headerBytes);
                out.countAsFraming(headerBytes.length);
            }
        } else if (own != header) {
            checkSame(own);
        }
        header = own;
        int from = out.size();
        super.encode(record, out);
        if (out.size() == from) {
            throw new BadRecordException("its file header gives it a size of 0 bytes, so it would not read back");
        }
    }

    private void checkSame(H own) {
        ByteOrder order = encoder.order();
        try {
            if (!Arrays.equals(bytesOf(own, 0), headerBytes)) {
                throw new BadRecordException("its file header is " + own + ", but this file has " + header
                        + ". Give the records one header, or write them to different files");
            }
        } finally {
            encoder.order(order);
        }
    }

    /** Also sets the byte order of the records, where the header gives it. */
    private byte[] bytesOf(H value, long count) {
        RecordBuffer buffer = new RecordBuffer(options().charset());
        encoder.order(declaredOrder);
        encoder.start(buffer);
        try {
            putFileHeader(value, count, encoder);
        } catch (BadRecordException e) {
            throw encoder.located(e);
        }
        if (buffer.size() > options().maxRecordSize()) {
            throw new BadRecordException("its file header is over the record limit, so it would not read back");
        }
        return Arrays.copyOf(buffer.bytes(), buffer.size());
    }
}
