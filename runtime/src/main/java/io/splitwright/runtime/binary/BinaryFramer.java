package io.splitwright.runtime.binary;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.frame.FixedLengthFramer;
import io.splitwright.runtime.frame.Framer;
import io.splitwright.runtime.frame.FramingException;
import io.splitwright.runtime.frame.Window;
import java.io.IOException;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Finds the header and the records of one binary file, and holds the file to the count in its header. */
final class BinaryFramer implements Framer {
    private final BinaryRecordReader<?> format;
    private final BinaryDecoder decoder;
    private final ByteOrder declaredOrder;
    private final Ruler ruler;
    private @Nullable FixedLengthFramer fixed;
    private int fixedSize;
    private long measured;

    BinaryFramer(BinaryRecordReader<?> format, BinaryDecoder decoder, ByteOrder declaredOrder) {
        this.format = format;
        this.decoder = decoder;
        this.declaredOrder = declaredOrder;
        this.ruler = new Ruler(decoder);
    }

    @Override
    public void readHeader(Window in) throws IOException {
        if (!in.skip(format.skippedHeaderSize())) {
            throw shorterThanHeader(format.skippedHeaderSize());
        }
        Ruler header = ruler.restart(in);
        decoder.order(declaredOrder);
        format.measureFileHeader(header);
        if (header.size() > in.maxRecordSize()) {
            throw overLimit("the file's header takes", header.size(), in);
        }
        if (!in.require((int) header.size())) {
            throw shorterThanHeader(header.size());
        }
        decoder.order(declaredOrder);
        format.readFileHeader(decoder.moveTo(in.bytes(), in.position()));
        in.skip(header.size());

        if (!format.hasOwnLengths()) {
            measureOnce(ruler.restart(in), in);
        }
        format.settleConventions(in, this);
        measured = 0;
    }

    @Override
    public boolean scan(Window in) throws IOException {
        if (fixed != null) {
            return fixed.scan(in);
        }
        Ruler record = ruler.restart(in);
        try {
            format.measure(record);
        } catch (BadRecordException e) {
            throw new FramingException("the end of this record cannot be told: " + e.getMessage(), e);
        }
        if (!in.frameNext(0, record.size(), 0)) {
            throw Ruler.cutOff(Long.toString(record.size()));
        }
        measured++;
        return true;
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        return fixed != null && fixed.seekStart(in, first, cut);
    }

    @Override
    public void checkEnd(Window in, long first) throws IOException {
        long found = fixed == null ? measured : (in.offset() - first) / fixedSize;
        long promised = format.promisedCount().orElse(found);
        if (promised != found) {
            throw new FramingException("the file's header counts " + promised + " records, but the file holds " + found
                    + ". Either it is cut off or was added to, or the declared fields are not the file's");
        }
    }

    private void measureOnce(Ruler record, Window in) throws IOException {
        format.measure(record);
        if (record.size() == 0) {
            throw new FramingException(
                    "the file's header gives its records a size of 0 bytes, so they cannot be counted");
        }
        if (record.size() > in.maxRecordSize()) {
            throw overLimit("each record takes", record.size(), in);
        }
        fixedSize = (int) record.size();
        fixed = new FixedLengthFramer(fixedSize);
    }

    private static FramingException shorterThanHeader(long size) {
        return new FramingException("the file is shorter than its header of " + size
                + " bytes. Either it is cut off, or it is not of the declared format");
    }

    private static FramingException overLimit(String subject, long size, Window in) {
        return new FramingException(subject + " " + size + " bytes, which is over the limit of " + in.maxRecordSize()
                + ". Check the byte order, or raise maxRecordSize or the setting splitwright.record.max.size");
    }
}
