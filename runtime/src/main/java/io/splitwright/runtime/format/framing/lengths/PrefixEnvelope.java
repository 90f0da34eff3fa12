package io.splitwright.runtime.format.framing.lengths;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.Envelope;
import io.splitwright.runtime.format.scan.Chain;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import java.io.IOException;
import java.util.HexFormat;
import java.util.stream.IntStream;

/** Payloads that each follow their length. */
public final class PrefixEnvelope implements Envelope, Chain {
    /** The index in a descriptor word of the byte that says which part of a spanned record follows. */
    static final int SEGMENT_CODE = 2;

    private static final long STRAY_BYTE = -2;

    private static final String ADVICE = ". Either the file is cut off or damaged, or the declared prefix (its size,"
            + " byte order or adjustment) is not the file's";

    private static final String BLOCKS = "a block of records, each with a prefix of its own, as in a mainframe's VB"
            + " format. Declare blocked = true to read those records, or blocked = false if a payload only looks so";

    /** One payload can look like a block by chance, but hardly so many in a row. */
    private static final int BLOCKS_TO_TELL = 4;

    private final LengthPrefix prefix;
    private final int[] shifts;
    private final boolean refusesBlocks;
    private final boolean hasCodes;
    private boolean wroteNoBlock;

    /** {@code refusesBlocks} is for a record descriptor word, whose form a block's descriptor shares. */
    public PrefixEnvelope(LengthPrefix prefix, boolean refusesBlocks) {
        this(prefix, refusesBlocks, false);
    }

    static PrefixEnvelope ofSegments(LengthPrefix prefix) {
        return new PrefixEnvelope(prefix, false, true);
    }

    private PrefixEnvelope(LengthPrefix prefix, boolean refusesBlocks, boolean hasCodes) {
        this.hasCodes = hasCodes;
        this.prefix = prefix;
        this.shifts = IntStream.range(0, prefix.size()).map(prefix::shiftOf).toArray();
        this.refusesBlocks = refusesBlocks;
    }

    @Override
    public void readHeader(Window in) throws IOException {
        int blocks = 0;
        int ahead = 0;
        while (refusesBlocks && blocks < BLOCKS_TO_TELL && in.require(ahead + shifts.length)) {
            long payload = lengthAt(in.bytes(), in.position() + ahead) + prefix.adjustment();
            int from = ahead + shifts.length;
            if (payload < 0 || payload > Window.MAX_FRAMING || !in.require(from + (int) payload)) {
                break;
            }
            ahead = from + (int) payload;
            if (!isBlock(in.bytes(), in.position() + from, in.position() + ahead)) {
                return;
            }
            blocks++;
        }
        if (blocks > 0) {
            throw new FramingException("the file is blocked: each of its first payloads is " + BLOCKS);
        }
    }

    @Override
    public boolean scan(Window in) throws IOException {
        long payload = payloadSize(in);
        if (!in.frameNext(shifts.length, payload, 0)) {
            throw new FramingException("the file ends within a payload of " + payload + " bytes" + ADVICE);
        }
        return true;
    }

    /** What the prefix at the window's position says. */
    long payloadSize(Window in) throws IOException {
        if (!in.require(shifts.length)) {
            throw new FramingException("the file ends within a length prefix" + ADVICE);
        }
        long payload = payloadAt(in.bytes(), in.position());
        if (payload == STRAY_BYTE) {
            boolean seemsSpanned = prefix.isDescriptorWord()
                    && shifts[SEGMENT_CODE] < 0
                    && in.bytes()[in.position() + SEGMENT_CODE] == 1;
            throw new FramingException(show(in) + " has a byte beside its length that is not zero" + ADVICE
                    + (seemsSpanned ? ". If records are in segments, declare spanned = true" : ""));
        }
        if (payload < 0) {
            throw new FramingException(show(in) + " gives a size that no payload can have" + ADVICE);
        }
        return payload;
    }

    /** The same at an index, or a negative number if no prefix can be there. */
    long payloadAt(byte[] bytes, int at) {
        long length = 0;
        for (int i = 0; i < shifts.length; i++) {
            if (shifts[i] >= 0) {
                length |= (bytes[at + i] & 0xffL) << shifts[i];
            } else if (bytes[at + i] != 0 && !(hasCodes && i == SEGMENT_CODE && (bytes[at + i] & ~3) == 0)) {
                return STRAY_BYTE;
            }
        }
        return length < 0 ? -1 : Math.max(-1, length + prefix.adjustment());
    }

    @Override
    public Chain chain() {
        return this;
    }

    @Override
    public long longest(Window in) {
        return prefix.longestFrame(in.longestContent());
    }

    @Override
    public long linkAt(Window in) throws IOException {
        long payload = in.require(shifts.length) ? payloadAt(in.bytes(), in.position()) : -1;
        return payload < 0 ? -1 : shifts.length + payload;
    }

    @Override
    public boolean isStrict() {
        return prefix.size() > prefix.lengthSize();
    }

    @Override
    public int prefixSize() {
        return shifts.length;
    }

    @Override
    public void seal(RecordBuffer out, int from) {
        long length = (long) out.size() - from - prefix.adjustment();
        if (length < 0 || length > prefix.largestLength()) {
            throw new BadRecordException("a payload of " + (out.size() - from) + " bytes needs the length " + length
                    + ", but the prefix holds only 0 to " + prefix.largestLength());
        }
        if (refusesBlocks && !wroteNoBlock && isBlock(out.bytes(), from, out.size())) {
            throw new BadRecordException("the file's first payload would be taken for " + BLOCKS);
        }
        wroteNoBlock = true;
        for (int i = 0; i < shifts.length; i++) {
            out.bytes()[from - shifts.length + i] = shifts[i] < 0 ? 0 : (byte) (length >>> shifts[i]);
        }
        out.countAsFraming(shifts.length);
    }

    /** Whether frames fill the range exactly. Beside their lengths they may have the codes, 1 to 3, of spanned records. */
    private boolean isBlock(byte[] bytes, int from, int to) {
        long next = from;
        while (next + shifts.length <= to) {
            int at = (int) next;
            long length = lengthAt(bytes, at);
            boolean hasOtherBytes =
                    IntStream.range(0, shifts.length).anyMatch(i -> shifts[i] < 0 && (bytes[at + i] & ~3) != 0);
            if (length == 0 || length + prefix.adjustment() < 0 || hasOtherBytes) {
                return false;
            }
            next += shifts.length + length + prefix.adjustment();
        }
        return next == to && to > from;
    }

    private long lengthAt(byte[] bytes, int at) {
        long length = 0;
        for (int i = 0; i < shifts.length; i++) {
            length |= shifts[i] < 0 ? 0 : (bytes[at + i] & 0xffL) << shifts[i];
        }
        return length;
    }

    private String show(Window in) {
        return "the length prefix "
                + HexFormat.ofDelimiter(" ").formatHex(in.bytes(), in.position(), in.position() + shifts.length);
    }
}
