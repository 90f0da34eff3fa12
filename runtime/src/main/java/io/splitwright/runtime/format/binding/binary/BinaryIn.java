package io.splitwright.runtime.format.binding.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.binding.positions.ColumnReader;
import io.splitwright.runtime.format.binding.positions.ColumnSyntax;
import io.splitwright.runtime.format.binding.positions.PaddedField;
import io.splitwright.runtime.format.text.TextDecoder;
import io.splitwright.runtime.format.text.TextField;
import io.splitwright.runtime.format.text.Words;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.UUID;

/** The bytes of one binary record, which generated code takes field by field. The record has been measured, so all are there. */
public final class BinaryIn {
    private final TextDecoder text;
    private final boolean keepsAscii;
    private byte[] bytes = {};
    private int at;
    private boolean reversed;

    BinaryIn(FileShape options, ColumnSyntax syntax) {
        this.text = new TextDecoder(options);
        this.keepsAscii = syntax.keepsAscii();
    }

    BinaryIn moveTo(byte[] source, int index) {
        if (bytes != source) { // Spares the collector's write barrier.
            bytes = source;
        }
        at = index;
        return this;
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
            throw new BadRecordException(String.format(
                    "In %s, 0x%02X is neither 0 nor 1; declare it as a byte", PaddedField.label(name), value));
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
            throw new BadRecordException("In " + PaddedField.label(name) + ", " + e.getMessage(), e);
        }
    }

    /** A padded field of text. */
    public TextField next(ColumnReader reader) {
        int width = reader.column().width();
        if (keepsAscii) {
            at += width;
            return reader.at(bytes, at - width, at, false);
        }
        byte[] utf8 = readString(reader.column().name(), width).getBytes(UTF_8);
        return reader.at(utf8, 0, utf8.length, false);
    }

    /** From one to eight bytes, as an unsigned number. It reads into the window's padding. */
    long readBits(int width) {
        long word = Words.longAt(bytes, at);
        int unused = Long.SIZE - Byte.SIZE * width;
        at += width;
        return (reversed ? Long.reverseBytes(word) : word << unused) >>> unused;
    }

    /** Passes over {@code width} bytes if they are all high-values or, unless those are digits, all NULs or all blanks. */
    boolean skipIfBlank(int width, boolean onlyHighValues) {
        byte first = bytes[at];
        boolean blank = (first == -1 || (!onlyHighValues && (first == 0 || first == 0x20 || first == 0x40)))
                && Arrays.equals(bytes, at, at + width - 1, bytes, at + 1, at + width);
        at += blank ? width : 0;
        return blank;
    }

    /** The last {@code count} bytes that were read, for a message. */
    String lastInHex(int count) {
        return HexFormat.of().withUpperCase().formatHex(bytes, at - count, at);
    }
}
