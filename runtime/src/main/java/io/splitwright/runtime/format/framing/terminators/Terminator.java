package io.splitwright.runtime.format.framing.terminators;

import io.splitwright.runtime.format.text.LineEnds;
import io.splitwright.runtime.format.text.Words;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The bytes that end a payload. In EBCDIC, either of its two line feeds stands for the other. */
public final class Terminator {
    private final byte[] bytes;
    private final LineEnds ends;
    private final boolean hasTwoSpellings;

    /** The shifts by which it agrees with itself. */
    private final int[] periods;

    /** Takes the buffer's charset. */
    public Terminator(String text, Charset charset) {
        this.bytes = text.getBytes(charset);
        this.ends = LineEnds.of(charset);
        this.hasTwoSpellings =
                ends.isEbcdic() && IntStream.range(0, bytes.length).anyMatch(i -> ends.isLineFeed(bytes[i]));
        this.periods = IntStream.range(1, bytes.length)
                .filter(shift -> agrees(bytes, shift, 0, bytes.length - shift))
                .toArray();
    }

    byte[] bytes() {
        return bytes;
    }

    int size() {
        return bytes.length;
    }

    boolean overlapsItself() {
        return periods.length > 0;
    }

    /** The index of the first occurrence in the range, or {@code to}. */
    int indexIn(byte[] data, int from, int to) {
        int last = to - bytes.length;
        boolean startVaries = hasTwoSpellings && ends.isLineFeed(bytes[0]);
        for (int i = from; i <= last; i++) {
            i = startVaries ? ends.indexIn(data, i, last + 1) : Words.indexOf(data, i, last + 1, bytes[0]);
            if (i <= last && occursAt(data, i)) {
                return i;
            }
        }
        return to;
    }

    boolean occursAt(byte[] data, int index) {
        return agrees(data, index, 0, bytes.length);
    }

    /** Whether an occurrence spans the whole payload that ends at {@code end}, from within the terminator before it. */
    boolean spans(byte[] data, int end, long payloadSize) {
        for (int period : periods) {
            if (payloadSize < period) {
                int size = (int) payloadSize;
                int start = bytes.length - period;
                if (agrees(data, end - size, start, size) && agrees(bytes, 0, start + size, period - size)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean agrees(byte[] data, int index, int from, int count) {
        if (!hasTwoSpellings) {
            return Arrays.equals(data, index, index + count, bytes, from, from + count);
        }
        for (int i = 0; i < count; i++) {
            byte found = data[index + i];
            byte expected = bytes[from + i];
            if (found != expected && !(ends.isLineFeed(found) && ends.isLineFeed(expected))) {
                return false;
            }
        }
        return true;
    }
}
