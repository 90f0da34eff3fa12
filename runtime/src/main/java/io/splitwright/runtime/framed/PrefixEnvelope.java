package io.splitwright.runtime.framed;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.frame.FramingException;
import io.splitwright.runtime.frame.RecordBuffer;
import io.splitwright.runtime.frame.Window;
import java.io.IOException;
import java.util.HexFormat;
import java.util.stream.IntStream;

/** Payloads that each follow their length. Any bytes can pass for a length, so no start can be found after a cut. */
final class PrefixEnvelope implements Envelope {
    private static final String ADVICE = ". Either the file is cut off or damaged, or the declared prefix (its size,"
            + " byte order or adjustment) is not the file's";

    private final LengthPrefix prefix;
    private final int[] shifts;

    PrefixEnvelope(LengthPrefix prefix) {
        this.prefix = prefix;
        this.shifts = IntStream.range(0, prefix.size()).map(prefix::shiftOf).toArray();
    }

    @Override
    public boolean scan(Window in) throws IOException {
        if (!in.require(shifts.length)) {
            throw new FramingException("the file ends within a length prefix" + ADVICE);
        }
        byte[] bytes = in.bytes();
        int at = in.position();
        long length = 0;
        for (int i = 0; i < shifts.length; i++) {
            if (shifts[i] >= 0) {
                length |= (bytes[at + i] & 0xffL) << shifts[i];
            } else if (bytes[at + i] != 0) {
                throw new FramingException(show(in) + " has a byte beside its length that is not zero" + ADVICE);
            }
        }
        long payload = length + prefix.adjustment();
        if (length < 0 || payload < 0) {
            throw new FramingException(show(in) + " gives a size that no payload can have" + ADVICE);
        }
        if (!in.frameNext(shifts.length, payload, 0)) {
            throw new FramingException("the file ends within a payload of " + payload + " bytes" + ADVICE);
        }
        return true;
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
        for (int i = 0; i < shifts.length; i++) {
            out.bytes()[from - shifts.length + i] = shifts[i] < 0 ? 0 : (byte) (length >>> shifts[i]);
        }
        out.countAsFraming(shifts.length);
    }

    private String show(Window in) {
        return "the length prefix "
                + HexFormat.ofDelimiter(" ").formatHex(in.bytes(), in.position(), in.position() + shifts.length);
    }
}
