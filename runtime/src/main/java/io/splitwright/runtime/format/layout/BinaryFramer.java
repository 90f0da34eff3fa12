package io.splitwright.runtime.format.layout;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.binding.binary.Ruler;
import io.splitwright.runtime.format.framing.lengths.FixedLengthFramer;
import io.splitwright.runtime.format.scan.Chain;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.scan.Measured;
import io.splitwright.runtime.format.scan.Window;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Finds the header and the records of one binary file, and holds the file to the count in its header. */
public final class BinaryFramer implements Framer, Chain {
    private final MeasuredFrames frames;
    private final Measured format;
    private @Nullable FixedLengthFramer fixed;
    private int fixedSize;
    private long measured;

    BinaryFramer(MeasuredFrames frames, Measured format) {
        this.frames = frames;
        this.format = format;
    }

    @Override
    public void readHeader(Window in) throws IOException {
        if (!in.skip(frames.skipped())) {
            throw shorterThanHeader(frames.skipped());
        }
        long size = format.headerSizeAt(in);
        if (size > in.maxRecordSize()) {
            throw overLimit("the file's header takes", size, in);
        }
        if (!in.require((int) size)) {
            throw shorterThanHeader(size);
        }
        format.decodeHeader(in);
        in.skip(size);
        if (!frames.hasOwnLengths()) {
            fixSize(format.sizeAt(in), in);
        }
    }

    @Override
    public boolean scan(Window in) throws IOException {
        if (fixed != null) {
            return fixed.scan(in);
        }
        long size;
        try {
            size = format.sizeAt(in);
        } catch (BadRecordException e) {
            throw new FramingException("the end of this record cannot be told: " + e.getMessage(), e);
        }
        if (size > frames.longest()) {
            throw new FramingException("the record's lengths add up to " + size
                    + " bytes, but its fields can take only " + frames.longest());
        }
        if (!in.frameNext(0, size, 0)) {
            throw Ruler.cutOff(Long.toString(size));
        }
        measured++;
        return true;
    }

    @Override
    public int fixedSize() {
        return fixedSize;
    }

    @Override
    public Framer forSample() {
        return fixed == null ? new BinaryFramer(frames, format) : fixed;
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        return fixed != null && fixed.seekStart(in, first, cut);
    }

    /** A count can be checked only by a reader that has measured every record. */
    @Override
    public @Nullable Chain chain() {
        return fixed == null && format.promisedCount().isEmpty() ? this : null;
    }

    @Override
    public long longest(Window in) {
        return Math.min(frames.longest(), in.longestContent());
    }

    @Override
    public long linkAt(Window in) throws IOException {
        try {
            return format.sizeAt(in);
        } catch (FramingException | RuntimeException e) {
            return -1;
        }
    }

    @Override
    public void restart() {
        measured = 0;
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

    private void fixSize(long size, Window in) throws IOException {
        if (size == 0) {
            throw new FramingException(
                    "the file's header gives its records a size of 0 bytes, so they cannot be counted");
        }
        if (size > in.maxRecordSize()) {
            throw overLimit("each record takes", size, in);
        }
        fixedSize = (int) size;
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
