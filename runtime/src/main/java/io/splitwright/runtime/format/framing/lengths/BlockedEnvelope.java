package io.splitwright.runtime.format.framing.lengths;

import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.Envelope;
import io.splitwright.runtime.format.scan.Chain;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Length-prefixed segments in blocks, each block behind a prefix of the same form. A segment is a payload or, in a spanned
 * file, a part of one. Each is written as a block. A spanned file may have lost its blocks' prefixes in transfer.
 */
public final class BlockedEnvelope implements Envelope, Chain {
    private static final String ADVICE = ". Either the file is cut off or damaged, or it is not blocked as declared";

    /** The largest block that may have an extended descriptor word. The search for a start relies on it. */
    private static final int LARGEST_EXTENDED = 256 << 10;

    /** What fits a mainframe's ordinary block of 32,760 bytes, behind two descriptor words. */
    private static final int LARGEST_SEGMENT = 32_752;

    private static final int GOES_ON = 1;
    private static final int CONTINUES = 2;

    private final LengthPrefix prefix;
    private final boolean blocked;
    private final boolean spanned;
    private final PrefixEnvelope blocks;
    private final PrefixEnvelope segments;
    private final RecordBuffer joined = new RecordBuffer(StandardCharsets.ISO_8859_1);
    private long leftInBlock;

    public BlockedEnvelope(LengthPrefix prefix, boolean blocked, boolean spanned) {
        this.prefix = prefix;
        this.blocked = blocked;
        this.spanned = spanned;
        this.blocks = new PrefixEnvelope(prefix, false);
        this.segments = spanned ? PrefixEnvelope.ofSegments(prefix) : blocks;
    }

    @Override
    public Envelope forSample() {
        return new BlockedEnvelope(prefix, blocked, spanned);
    }

    @Override
    public void readHeader(Window in) throws IOException {
        restart();
        refuseContinuation(in);
    }

    @Override
    public void restart() {
        leftInBlock = 0;
    }

    @Override
    public boolean scan(Window in) throws IOException {
        if (blocked && leftInBlock == 0) {
            openBlock(in);
            in.frameNext(prefix.size(), 0, 0);
            return false;
        }
        if (spanned) {
            join(in);
            return true;
        }
        takeSegment(in);
        return segments.scan(in);
    }

    /** Frames a copy of the segments from the position up to the last of their payload. */
    private void join(Window in) throws IOException {
        joined.setSize(0);
        long total = 0;
        int code = GOES_ON;
        for (int count = 0; (code & GOES_ON) != 0; count++) {
            while (blocked && leftInBlock == 0) {
                openBlock(in);
                in.skip(prefix.size());
            }
            int size = (int) takeSegment(in);
            if (!in.require(prefix.size() + size)) {
                throw new FramingException("the file ends within a segment of " + size + " bytes" + ADVICE);
            }
            code = in.bytes()[in.position() + PrefixEnvelope.SEGMENT_CODE];
            if (count > 0 && (code & CONTINUES) == 0) {
                throw new FramingException("a spanned record lacks its last segment" + ADVICE);
            }
            int from = in.position() + prefix.size();
            if (total <= in.maxRecordSize()) {
                joined.put(in.bytes(), from, from + size);
            }
            total += size;
            in.moveTo(from + size);
        }
        refuseContinuation(in);
        in.frameCopy(joined.bytes(), joined.size());
    }

    /** Looks ahead, since a piece that starts here would pass over such a segment as the end of an earlier record. */
    private void refuseContinuation(Window in) throws IOException {
        if (spanned && continues(in)) {
            throw new FramingException(
                    "the next segment continues a spanned record that has no first segment" + ADVICE);
        }
    }

    private boolean continues(Window in) throws IOException {
        int ahead = blocked && leftInBlock == 0 ? prefix.size() : 0;
        return in.require(ahead + prefix.size())
                && (in.bytes()[in.position() + ahead + PrefixEnvelope.SEGMENT_CODE] & CONTINUES) != 0;
    }

    private void openBlock(Window in) throws IOException {
        long extended = extendedSize(in);
        leftInBlock = extended < 0 ? blocks.payloadSize(in) : extended - prefix.size();
        if (spanned && leftInBlock == 0) {
            throw new FramingException("a block holds no segment" + ADVICE);
        }
    }

    private long takeSegment(Window in) throws IOException {
        long payload = segments.payloadSize(in);
        if (blocked) {
            if (payload > leftInBlock - prefix.size()) {
                throw new FramingException(
                        "a payload of " + payload + " bytes runs past the end of its block" + ADVICE);
            }
            leftInBlock -= prefix.size() + payload;
        }
        return payload;
    }

    /** The size of the block at the position if its first bit says that the other 31 are the length; else -1. */
    private long extendedSize(Window in) throws IOException {
        if (!prefix.isStandard() || !in.require(8) || in.bytes()[in.position()] != (byte) 0x80) {
            return -1;
        }
        ByteBuffer words = ByteBuffer.wrap(in.bytes(), in.position(), 8);
        int block = words.getInt();
        // Other systems write ordinary words above 32,767. One that its only record fills is such a word.
        boolean isOrdinary = (block & 0xffff) == 0 && words.getChar() == (block >>> 16) - 4;
        int size = block & Integer.MAX_VALUE;
        return isOrdinary || size < 8 || size > LARGEST_EXTENDED ? -1 : size;
    }

    @Override
    public void checkEnd(Window in, long first) throws FramingException {
        if (leftInBlock > 0) {
            throw new FramingException("the file ends " + leftInBlock + " bytes before its last block does" + ADVICE);
        }
    }

    @Override
    public Chain chain() {
        return this;
    }

    @Override
    public long longest(Window in) {
        return blocked && prefix.isStandard() ? LARGEST_EXTENDED : prefix.longestFrame(Long.MAX_VALUE);
    }

    @Override
    public long linkAt(Window in) throws IOException {
        if (!blocked) {
            return segments.linkAt(in);
        }
        long extended = extendedSize(in);
        long size = extended < 0 ? blocks.linkAt(in) : extended;
        if (size <= prefix.size()) {
            return size;
        }
        long payload =
                in.require(2 * prefix.size()) ? segments.payloadAt(in.bytes(), in.position() + prefix.size()) : -1;
        return payload < 0 || payload > size - 2L * prefix.size() ? -1 : size;
    }

    @Override
    public boolean isStrict() {
        return blocks.isStrict();
    }

    @Override
    public boolean holdsMany() {
        return true;
    }

    @Override
    public void enter(Window in) throws IOException {
        restart();
        if (spanned && continues(in)) {
            in.begin();
            join(in);
        }
    }

    @Override
    public int prefixSize() {
        return (blocked ? 2 : 1) * prefix.size();
    }

    @Override
    public void seal(RecordBuffer out, int from) {
        if (!spanned || out.size() - from <= LARGEST_SEGMENT) {
            sealSegment(out, from);
            return;
        }
        byte[] payload = Arrays.copyOfRange(out.bytes(), from, out.size());
        out.setSize(from - prefixSize());
        for (int done = 0; done < payload.length; done += LARGEST_SEGMENT) {
            int end = Math.min(payload.length, done + LARGEST_SEGMENT);
            out.put(new byte[prefixSize()]);
            int start = out.size();
            out.put(payload, done, end);
            sealSegment(out, start);
            out.bytes()[start - prefix.size() + PrefixEnvelope.SEGMENT_CODE] =
                    (byte) ((done > 0 ? CONTINUES : 0) | (end < payload.length ? GOES_ON : 0));
        }
    }

    private void sealSegment(RecordBuffer out, int from) {
        segments.seal(out, from);
        if (blocked) {
            blocks.seal(out, from - prefix.size());
        }
    }
}
