package io.splitwright.runtime.format.binding.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.binding.positions.ColumnReader;
import io.splitwright.runtime.format.binding.positions.ColumnSyntax;
import io.splitwright.runtime.format.binding.positions.PaddedField;
import io.splitwright.runtime.format.text.AsciiTable;
import io.splitwright.runtime.format.text.BadField;
import io.splitwright.runtime.format.text.TextDecoder;
import io.splitwright.runtime.format.text.TextField;
import io.splitwright.runtime.format.text.Words;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The bytes of one binary record, which generated code takes field by field. The record has been measured, so all are there. */
public final class BinaryIn {
    static final byte EBCDIC_BLANK = 0x40;

    private final TextDecoder text;
    private final boolean keepsAscii;
    private final boolean isEbcdic;
    private final byte @Nullable [] toAscii;

    /** The last field of text, with room on both sides to read it by words. */
    private byte[] ascii = {};

    private byte[] bytes = {};
    private int at;
    private boolean reversed;

    /** The copy of a short payload, and where the payload ends in it. */
    private byte[] filled = {};

    private int payloadEnd;

    BinaryIn(FileShape options, ColumnSyntax syntax) {
        this.text = new TextDecoder(options);
        this.keepsAscii = syntax.keepsAscii();
        this.isEbcdic = syntax.isEbcdic();
        boolean isByteEach = options.charset().newEncoder().maxBytesPerChar() == 1;
        this.toAscii = !keepsAscii && isByteEach ? AsciiTable.of(options.charset(), (byte) -1) : null;
    }

    BinaryIn moveTo(byte[] source, int index) {
        if (bytes != source) { // Spares the collector's write barrier.
            bytes = source;
        }
        at = index;
        return this;
    }

    /** Copies a short payload, and fills it up to {@code size} with its last text's own padding. */
    byte[] fill(byte[] payload, int from, int length, int size) {
        if (filled.length < size + Words.PADDING) {
            filled = new byte[size + Words.PADDING];
        }
        System.arraycopy(payload, from, filled, 0, length);
        boolean endsInNul = length > 0 && filled[length - 1] == 0;
        Arrays.fill(filled, length, size, (byte) (endsInNul ? 0 : isEbcdic ? EBCDIC_BLANK : ' '));
        payloadEnd = length;
        return filled;
    }

    /** Passes over a field that a short payload lacks, if it may be absent. Part of a field is no value. */
    public boolean skipIfMissing(String name, int width, boolean mayBeAbsent) {
        if (bytes != filled || at + width <= payloadEnd) {
            return false;
        }
        if (at < payloadEnd || !mayBeAbsent) {
            throw new BadRecordException("the payload of " + payloadEnd + " bytes ends "
                    + (at < payloadEnd ? "within " : "before ") + PaddedField.label(name)
                    + (at < payloadEnd ? "" : "; make it an Optional if it can be missing"));
        }
        at += width;
        return true;
    }

    byte[] bytes() {
        return bytes;
    }

    int position() {
        return at;
    }

    ByteOrder order() {
        return reversed ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }

    void order(ByteOrder order) {
        reversed = order.equals(ByteOrder.BIG_ENDIAN);
    }

    public void skip(int count) {
        at += count;
    }

    public boolean readBoolean(String name) {
        byte value = readByte();
        if (value != 0 && value != 1) {
            String hex = lastInHex(1);
            throw new BadField(
                    PaddedField.label(name), hex, "0x" + hex + " is neither 0 nor 1; declare it as a byte", 1, null);
        }
        return value == 1;
    }

    public byte readByte() {
        return bytes[at++];
    }

    public short readShort() {
        return (short) readBits(Short.BYTES);
    }

    public char readChar() {
        return (char) readBits(Character.BYTES);
    }

    public int readInt() {
        int value = Words.intAt(bytes, at);
        at += Integer.BYTES;
        return reversed ? Integer.reverseBytes(value) : value;
    }

    public long readLong() {
        return readBits(Long.BYTES);
    }

    public float readFloat() {
        return Float.intBitsToFloat(readInt());
    }

    public double readDouble() {
        return Double.longBitsToDouble(readLong());
    }

    /** Sixteen bytes in the order in which a UUID is spelled, whatever the file's byte order. */
    public UUID readUuid() {
        UUID value = new UUID(
                Long.reverseBytes(Words.longAt(bytes, at)), Long.reverseBytes(Words.longAt(bytes, at + Long.BYTES)));
        at += 2 * Long.BYTES;
        return value;
    }

    public byte[] readBytes(int count) {
        at += count;
        return Arrays.copyOfRange(bytes, at - count, at);
    }

    /** Text of exactly {@code size} bytes, with no padding. */
    public String readString(String name, int size) {
        at += size;
        try {
            return text.decode(bytes, at - size, at);
        } catch (BadRecordException e) {
            throw new BadField(
                    PaddedField.label(name), lastInHex(Math.min(size, 64)), String.valueOf(e.getMessage()), size, e);
        }
    }

    /** A padded field of text. */
    public TextField next(ColumnReader reader) {
        int width = reader.width();
        if (keepsAscii) {
            at += width;
            return reader.at(bytes, at - width, at, false);
        }
        return nextRecoded(reader, width);
    }

    private TextField nextRecoded(ColumnReader reader, int width) {
        if (toAscii != null) {
            if (ascii.length < width + 2 * Words.PADDING) {
                ascii = new byte[width + 2 * Words.PADDING];
            }
            if (AsciiTable.apply(toAscii, bytes, at, at + width, ascii, Words.PADDING) >= 0) {
                at += width;
                return reader.at(ascii, Words.PADDING, Words.PADDING + width, false);
            }
        }
        byte[] utf8 = readString(reader.column().name(), width).getBytes(UTF_8);
        return reader.at(utf8, 0, utf8.length, false);
    }

    /** From one to eight bytes, with the first in the highest place, whatever the file's byte order. */
    long readInOrder(int width) {
        at += width;
        return Words.bigLongAt(bytes, at - width) >>> (Long.SIZE - Byte.SIZE * width);
    }

    /** From one to eight bytes, as an unsigned number. It reads into the window's padding. */
    long readBits(int width) {
        long word = Words.longAt(bytes, at);
        int unused = Long.SIZE - Byte.SIZE * width;
        at += width;
        return (reversed ? Long.reverseBytes(word) : word << unused) >>> unused;
    }

    /**
     * Passes over {@code width} bytes if they are all high-values, NULs or blanks. Without a sign the last two are digits
     * too, and only two or more of EBCDIC's blanks are likelier than the number: ASCII's would be the year 2020.
     */
    boolean skipIfBlank(int width, boolean signless) {
        byte first = bytes[at];
        boolean blank = (first == -1
                        || (signless
                                ? first == EBCDIC_BLANK && isEbcdic && width > 1
                                : first == 0 || first == ' ' || first == EBCDIC_BLANK))
                && Arrays.equals(bytes, at, at + width - 1, bytes, at + 1, at + width);
        at += blank ? width : 0;
        return blank;
    }

    /** The last {@code count} bytes that were read, for a message. */
    String lastInHex(int count) {
        return HexFormat.of().withUpperCase().formatHex(bytes, at - count, at);
    }
}
