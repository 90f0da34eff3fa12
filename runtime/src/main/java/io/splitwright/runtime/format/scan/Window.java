package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.source.ByteSource;
import io.splitwright.runtime.format.text.Words;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one buffer that a reader frames and decodes in: a moving view of a file, which grows to hold one record and no
 * further. An <i>index</i> is a place in {@link #bytes()} and holds until more is read; an <i>offset</i> is a place in
 * the file.
 *
 * <p>A scan needs no code for the record limit. Once a record has outgrown it, {@link #more} lets go of the bytes that
 * were already examined; the scan goes on to the record's end, and the record is then {@linkplain #isOverlong
 * overlong}. So keep field bounds relative to {@link #position()}, and do not look behind the index given to {@code
 * more}.
 */
public final class Window {
    /** The most bytes that a record's prefix and terminator may add to the record limit. */
    public static final int MAX_FRAMING = 64 << 10;

    /** How much of an overlong record is kept, to show which one it was. */
    public static final int SAMPLE = 1024;

    static final ByteSource NOTHING = new ByteSource() {
        @Override
        public int read(byte[] into, int at, int length) {
            return -1;
        }

        @Override
        public void seek(long offset) {}
    };

    private final int readSize;
    private final int maxRecordSize;
    private final int maxFrameSize;
    private ByteSource source;
    private byte[] bytes;
    private long base;
    private int position;
    private int limit;
    private boolean ended;

    /** The offset before which the array may no longer hold the file's bytes. */
    private long rewritten;

    private long recordOffset;
    private long recordSize;
    private int from;
    private int to;
    private boolean overlong;
    private boolean stopsAtLimit;
    private boolean skipsOverlong = true;
    private boolean inHeader;
    private byte[] sample = {};
    private @Nullable Consumer<FormatCounter> tally;

    /** Opens a window at offset 0 that reads at most {@code readSize} bytes at a time. */
    public Window(ByteSource source, int readSize, int maxRecordSize) {
        this.source = source;
        this.readSize = readSize;
        this.maxRecordSize = maxRecordSize;
        this.maxFrameSize = maxRecordSize + MAX_FRAMING;
        this.bytes = new byte[readSize + Words.PADDING];
    }

    /** A window on bytes that are already in memory. */
    public static Window over(byte[] content) {
        Window window = new Window(NOTHING, content.length, Math.max(content.length, 1));
        System.arraycopy(content, 0, window.bytes, 0, content.length);
        window.limit = content.length;
        window.ended = true;
        return window;
    }

    /** A window that is to {@link #hold} the content of other windows' records, one after the other. */
    public static Window forPayloads() {
        return new Window(NOTHING, 256, (int) FileShape.LARGEST_RECORD_SIZE);
    }

    /** Takes a copy of the content that {@code outer} has framed, as if it were all that is left of a file. */
    public Window hold(Window outer) {
        int size = outer.to - outer.from;
        if (bytes.length < size + Words.PADDING) {
            bytes = new byte[size + size / 8 + Words.PADDING];
        }
        System.arraycopy(outer.bytes, outer.from, bytes, 0, size);
        empty(base + limit + 1);
        limit = size;
        ended = true;
        begin();
        return this;
    }

    /** Moves on to another file, and keeps the memory. */
    public void reset(ByteSource next) {
        source = next;
        stopsAtLimit = false;
        empty(0);
        begin();
    }

    public byte[] bytes() {
        return bytes;
    }

    /** The index of the first byte that is still needed. During a scan, the record starts here. */
    public int position() {
        return position;
    }

    /** The index after the last byte read. */
    public int limit() {
        return limit;
    }

    public int available() {
        return limit - position;
    }

    /** The offset of {@link #position()}. */
    public long offset() {
        return base + position;
    }

    public long offsetOf(int index) {
        return base + index;
    }

    /** Whether the file is known to end at {@link #limit()}. */
    public boolean ended() {
        return ended;
    }

    /** Whether the position lies past the piece that is being read. */
    public boolean isPastPiece() {
        return offset() >= source.pieceEnd();
    }

    /** Whether any piece can look back from any offset, as in a file that is not compressed. */
    public boolean seeksCheaply() {
        return source.seeksCheaply();
    }

    public int maxRecordSize() {
        return maxRecordSize;
    }

    /** The largest content that does not fail the job. */
    public long longestContent() {
        return skipsOverlong ? Long.MAX_VALUE : maxRecordSize;
    }

    /** Sets the position to an index up to {@link #limit()}. */
    public void moveTo(int index) {
        position = index;
    }

    /**
     * Reads at least one more byte, or else finds that the file has {@link #ended()}. The array and all indexes may
     * change.
     *
     * @param examined an index within the record, before which the scan has no more need of any byte
     * @return the new index of {@code examined}
     */
    public int more(int examined) throws IOException {
        if (examined - position > maxFrameSize) {
            if (inHeader) {
                throw headerOverLimit();
            }
            letGo();
            if (stopsAtLimit) {
                recordSize = offsetOf(examined) - recordOffset;
                throw overLimit("");
            }
            position = examined;
        }
        int ahead = examined - position;
        fill();
        return position + ahead;
    }

    /** Makes {@code count} bytes available from the position on, or gives false if the file ends before that. */
    public boolean require(int count) throws IOException {
        while (limit - position < count) {
            if (!fill()) {
                return false;
            }
        }
        return true;
    }

    /** Moves to an offset. Past the end of the file, nothing is available. */
    public void seek(long offset) throws IOException {
        if (offset >= Math.max(base, rewritten) && offset <= base + limit) {
            position = (int) (offset - base);
        } else {
            source.seek(offset);
            empty(offset);
        }
    }

    /** Passes over {@code count} bytes without holding them, or gives false if the file ends before that. */
    public boolean skip(long count) throws IOException {
        if (count > available()) {
            if (count > Long.MAX_VALUE - offset()) {
                return false;
            }
            seek(offset() + count - 1);
            if (!require(1)) {
                return false;
            }
            position++;
        } else {
            position += (int) count;
        }
        return true;
    }

    /** Says that a record starts at the position. The scanner calls it; a framer does only to scan a header's rows. */
    public void begin() {
        recordOffset = base + position;
        overlong = false;
    }

    /** Ends a scan: the record's content lies between two indexes, and the next record starts at a third. */
    public void frame(int contentFrom, int contentTo, int next) {
        if (contentTo - contentFrom > maxRecordSize || next - position > maxFrameSize) {
            letGo();
        }
        from = contentFrom;
        to = contentTo;
        recordSize = base + next - recordOffset;
        position = next;
    }

    /**
     * Ends a scan for a record whose size is known: a prefix, the content and a suffix, from the position on.
     *
     * @return false if the file ends within the record, which is then not framed
     */
    public boolean frameNext(int prefix, long content, int suffix) throws IOException {
        long size = content > Long.MAX_VALUE - prefix - suffix ? Long.MAX_VALUE : prefix + content + suffix;
        if (content > maxRecordSize || size > maxFrameSize) {
            require((int) Math.min(size, SAMPLE));
            letGo();
            recordSize = size;
            return skip(size);
        }
        if (!require((int) size)) {
            return false;
        }
        frame(position + prefix, position + prefix + (int) content, position + (int) size);
        return true;
    }

    /** Ends a scan that has moved the position to the next record, with content that the file does not hold in one run. */
    public void frameCopy(byte[] content, int size) {
        recordSize = offset() - recordOffset;
        if (size > maxRecordSize) {
            overlong = true;
            sample = Arrays.copyOf(content, Math.min(size, SAMPLE));
            return;
        }
        if (size > position) {
            int shift = size - position;
            byte[] target = limit + shift + Words.PADDING > bytes.length ? new byte[bytes.length + shift] : bytes;
            System.arraycopy(bytes, position, target, size, available());
            bytes = target;
            base -= shift;
            position += shift;
            limit += shift;
        }
        from = position - size;
        to = position;
        System.arraycopy(content, 0, bytes, from, size);
        rewritten = offset();
    }

    /** Frames the next record, which is available, and all content, and of the last one's size. Gives its offset. */
    long frameAnother() {
        from = position;
        position += (int) recordSize;
        to = position;
        recordOffset += recordSize;
        return recordOffset;
    }

    /** Leaves what lies before an index out of the framed record's content. */
    public void startContentAt(int index) {
        from = index;
    }

    /** The index of the first byte of the framed record's content. */
    public int from() {
        return from;
    }

    /** The index after the last byte of the framed record's content. */
    public int to() {
        return to;
    }

    /** The index of the framed record's first byte, which was {@link #position()} at the end of its scan. */
    public int recordStart() {
        return (int) (recordOffset - base);
    }

    /** The size of the framed record, with its prefix and terminator. */
    public long recordSize() {
        return recordSize;
    }

    /** Whether the record is over the limit. Its bytes are then gone, and its indexes mean nothing. */
    public boolean isOverlong() {
        return overlong;
    }

    /** A copy of the framed record's content or, if it is overlong, of its first bytes. */
    public byte[] copyContent() {
        return overlong
                ? Arrays.copyOf(sample, (int) Math.min(sample.length, recordSize))
                : Arrays.copyOfRange(bytes, from, to);
    }

    /** Says that the scan or the header passes over something. Only the piece that owns it counts it. */
    public void passOver(FormatCounter what) {
        if (tally != null) {
            tally.accept(what);
        }
    }

    void skipsOverlong(boolean skips) {
        skipsOverlong = skips;
    }

    void countInto(@Nullable Consumer<FormatCounter> counts) {
        tally = counts;
    }

    /** Has {@link #more} throw for an overlong record, where nobody needs to know its end. */
    void stopAtLimit(boolean stops) {
        stopsAtLimit = stops;
    }

    /** Has {@link #more} fail for an overlong row, since a header cannot be set aside as a record can. */
    void inHeader(boolean within) {
        inHeader = within;
    }

    public FramingException headerOverLimit() {
        return new FramingException(RecordLimit.ofHeader(maxRecordSize));
    }

    BadRecordException overLimit(String detail) {
        return new BadRecordException(RecordLimit.ofRecord(maxRecordSize, detail, sample));
    }

    private void letGo() {
        if (!overlong) {
            overlong = true;
            sample = Arrays.copyOfRange(bytes, position, Math.min(limit, position + SAMPLE));
        }
    }

    private void empty(long offset) {
        base = offset;
        rewritten = 0;
        position = 0;
        limit = 0;
        ended = false;
    }

    private boolean fill() throws IOException {
        if (ended) {
            return false;
        }
        if (limit == bytes.length - Words.PADDING) {
            makeRoom();
        }
        int count = source.read(bytes, limit, Math.min(readSize, bytes.length - Words.PADDING - limit));
        ended = count < 0;
        limit += Math.max(count, 0);
        return !ended;
    }

    /** Frees a fixed share of the array each time, so that moving bytes down costs no more than reading them. */
    private void makeRoom() {
        int kept = limit - position;
        byte[] target = bytes;
        if (kept > limit / 2) {
            long needed = Math.max(kept, maxFrameSize);
            long capacity = Math.min(2L * limit, needed + needed / 8);
            if (capacity > limit + kept / 16) {
                target = new byte[Math.toIntExact(capacity + Words.PADDING)];
            }
        }
        System.arraycopy(bytes, position, target, 0, kept);
        bytes = target;
        base += position;
        position = 0;
        limit = kept;
        source.release(base);
    }
}
