package io.splitwright.runtime.format.framing.quoted;

import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.AsciiTable;
import io.splitwright.runtime.format.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * A bit for each byte of the window, set where it may be a delimiter, a quote, an escape or a control character. It is made
 * eight bytes at a time without a branch, and then the end of a cell is found in one step, whatever the cell's length.
 * A bit may be set for another byte too, but is never missing.
 */
final class Marks {
    /** How many bits {@link #from} gives. */
    static final int REACH = 56;

    /** In {@link #text(Window)}, stands for a character of EBCDIC that is beyond ASCII. */
    static final byte FOREIGN = 0;

    /** Multiplying by it gathers the top bits of eight bytes in the highest one. */
    private static final long GATHER = 0x0002040810204081L;

    private final long delimiters;
    private final long quotes;
    private final long escapes;
    private final boolean isUsual;
    private final byte @Nullable [] toAscii;
    private byte[] bits = {};
    private byte[] text = {};

    // What was indexed last.
    private byte[] bytes = {};
    private long end = -1;
    private int limit;

    Marks(Grammar grammar) {
        this.delimiters = Words.ONES * grammar.dialect.delimiter.charAt(0);
        this.quotes = Words.ONES * grammar.dialect.quote;
        this.escapes = Words.ONES * grammar.dialect.escape;
        this.isUsual =
                !grammar.dialect.escapes() && (grammar.dialect.quote == '"' || grammar.dialect.quote == Dialect.NONE);
        this.toAscii = grammar.isAscii ? null : asciiOf(grammar);
    }

    private static byte[] asciiOf(Grammar grammar) {
        byte[] table = AsciiTable.of(grammar.charset, FOREIGN);
        for (int i = 0; i < table.length; i++) {
            int kind = grammar.kind((byte) i);
            table[i] = kind == Grammar.CR ? (byte) '\r' : kind == Grammar.LF ? (byte) '\n' : table[i];
        }
        return table;
    }

    /**
     * Follows the window, whose position must not move back. Gives its bytes or, for EBCDIC, a copy in ASCII with the same
     * indexes. A line feed after the limit ends every search.
     */
    byte[] text(Window in) {
        if (in.bytes() != bytes || in.limit() != limit || in.offsetOf(limit) != end) {
            follow(in);
        }
        return text;
    }

    private void follow(Window in) {
        bytes = in.bytes();
        limit = in.limit();
        end = in.offsetOf(limit);
        if (toAscii == null) {
            text = bytes;
        } else {
            text = text.length == bytes.length ? text : new byte[bytes.length];
            AsciiTable.apply(toAscii, bytes, in.position(), limit, text, in.position());
        }
        text[limit] = '\n';
        if (bits.length < limit / 8 + 2 * Long.BYTES) {
            bits = new byte[bytes.length / 8 + 2 * Long.BYTES];
        }
        if (isUsual) {
            indexUsual(text, bits, in.position() / 8, limit / 8 + 1);
        } else {
            index(text, bits, in.position() / 8, limit / 8 + 1);
        }
    }

    /** With its second bit flipped, the double quote comes right after the control characters, so one test finds both. */
    private void indexUsual(byte[] source, byte[] target, int fromWord, int toWord) {
        for (int i = fromWord; i < toWord; i++) {
            long word = Words.longAt(source, i * 8);
            target[i] =
                    gather(word, ((word ^ delimiters) - Words.ONES) | ((word ^ Words.ONES * 2) - Words.ONES * 0x21));
        }
    }

    private void index(byte[] source, byte[] target, int fromWord, int toWord) {
        for (int i = fromWord; i < toWord; i++) {
            long word = Words.longAt(source, i * 8);
            long matches = ((word ^ delimiters) - Words.ONES)
                    | ((word ^ quotes) - Words.ONES)
                    | ((word ^ escapes) - Words.ONES);
            target[i] = gather(word, matches | (word - Words.ONES * ('\r' + 1)));
        }
    }

    /** A bit for each byte of ASCII that a subtraction has taken below zero. */
    private static byte gather(long word, long differences) {
        return (byte) (((differences & ~word & Words.HIGH_BITS) * GATHER) >>> 56);
    }

    /** The bits of the {@link #REACH} bytes from an index on, which must not be past the limit. */
    long from(int index) {
        return (Words.longAt(bits, index >>> 3) >>> (index & 7)) & ((1L << REACH) - 1);
    }

    /** The first marked index from {@code from} on, which must not be past the limit. */
    int next(int from) {
        for (int at = from; ; at += REACH) {
            long ahead = from(at);
            if (ahead != 0) {
                return at + Long.numberOfTrailingZeros(ahead);
            }
        }
    }
}
