package io.splitwright.runtime.format.framing.quoted;

import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.Words;

/**
 * A bit for each byte of the window, set where it may be a delimiter, a quote, an escape or a line break. It is made
 * eight bytes at a time without a branch, and then the end of a cell is found in one step, whatever the cell's length.
 * A bit may be set for another byte too, but is never missing.
 */
final class Marks {

    /** Multiplying by it gathers the top bits of eight bytes in the highest one. */
    private static final long GATHER = 0x0002040810204081L;

    /** How many bits a word holds at least, once it is shifted to start at any bit. */
    private static final int REACH = 56;

    private final long delimiters;
    private final long quotes;
    private final long escapes;
    private byte[] bits = {};

    // What was indexed last.
    private byte[] bytes = {};
    private long end = -1;
    private int limit;

    /** Takes a dialect for a charset that writes ASCII as ASCII. */
    Marks(Dialect dialect) {
        this.delimiters = Words.ONES * dialect.delimiter.charAt(0);
        this.quotes = Words.ONES * dialect.quote;
        this.escapes = Words.ONES * dialect.escape;
    }

    /** Follows the window, whose position must not move back. A line feed after its limit ends every search. */
    void update(Window in) {
        if (in.bytes() != bytes || in.limit() != limit || in.offsetOf(limit) != end) {
            bytes = in.bytes();
            limit = in.limit();
            end = in.offsetOf(limit);
            bytes[limit] = '\n';
            if (bits.length < limit / 8 + 2 * Long.BYTES) {
                bits = new byte[bytes.length / 8 + 2 * Long.BYTES];
            }
            index(bytes, bits, in.position() / 8, limit / 8 + 1);
        }
    }

    private void index(byte[] source, byte[] target, int fromWord, int toWord) {
        for (int i = fromWord; i < toWord; i++) {
            long word = Words.longAt(source, i * 8);
            long matches = ((word ^ delimiters) - Words.ONES)
                    | ((word ^ quotes) - Words.ONES)
                    | ((word ^ escapes) - Words.ONES);
            long controls = word - Words.ONES * ('\r' + 1);
            target[i] = (byte) ((((matches | controls) & ~word & Words.HIGH_BITS) * GATHER) >>> 56);
        }
    }

    /** The first marked index from {@code from} on, which must not be past the limit. */
    int next(int from) {
        for (int at = from; ; at += REACH) {
            long ahead = Words.longAt(bits, at >>> 3) >>> (at & 7);
            if (ahead != 0) {
                return at + Long.numberOfTrailingZeros(ahead);
            }
        }
    }
}
