package io.splitwright.runtime.format.binding.binary;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.binding.positions.ColumnOutput;
import io.splitwright.runtime.format.binding.positions.Lengths;
import io.splitwright.runtime.format.binding.positions.PaddedField;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.Words;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.UUID;
import java.util.stream.IntStream;

/** Where generated code puts the fields of a binary record. */
public final class BinaryOut extends ColumnOutput {
    private final boolean isEbcdic;
    private boolean reversed;

    BinaryOut(Charset charset, byte filler) {
        super(charset, filler);
        this.isEbcdic = " ".getBytes(charset)[0] == BinaryIn.EBCDIC_BLANK;
    }

    /** Whether the last {@code count} bytes are EBCDIC's blanks, in a record that is in EBCDIC. */
    boolean endsInBlanks(int count) {
        RecordBuffer out = buffer();
        return isEbcdic
                && IntStream.range(out.size() - count, out.size())
                        .allMatch(i -> out.bytes()[i] == BinaryIn.EBCDIC_BLANK);
    }

    ByteOrder order() {
        return reversed ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }

    void order(ByteOrder order) {
        reversed = order.equals(ByteOrder.BIG_ENDIAN);
    }

    public void writeBoolean(boolean value) {
        writeByte(value ? (byte) 1 : 0);
    }

    public void writeByte(byte value) {
        buffer().put(value);
    }

    public void writeShort(short value) {
        writeBits(value, Short.BYTES);
    }

    public void writeChar(char value) {
        writeBits(value, Character.BYTES);
    }

    public void writeInt(int value) {
        writeBits(value, Integer.BYTES);
    }

    public void writeLong(long value) {
        writeBits(value, Long.BYTES);
    }

    public void writeFloat(float value) {
        writeInt(Float.floatToRawIntBits(value));
    }

    public void writeDouble(double value) {
        writeLong(Double.doubleToRawLongBits(value));
    }

    public void writeUuid(UUID value) {
        putWord(Long.reverseBytes(value.getMostSignificantBits()), Long.BYTES);
        putWord(Long.reverseBytes(value.getLeastSignificantBits()), Long.BYTES);
    }

    public void writeBytes(String name, int size, byte[] value) {
        Lengths.check(name, size, value.length);
        buffer().put(value);
    }

    /** Text that must take exactly {@code size} bytes. */
    public void writeString(String name, int size, String value) {
        int from = buffer().size();
        try {
            buffer().putText(value);
        } catch (BadRecordException e) {
            throw new BadRecordException("in " + PaddedField.label(name) + ", " + e.getMessage(), e);
        }
        Lengths.check(name, size, buffer().size() - from);
    }

    /** The lowest one to eight bytes of {@code value}. */
    void writeBits(long value, int width) {
        putWord(reversed ? Long.reverseBytes(value << (Long.SIZE - Byte.SIZE * width)) : value, width);
    }

    private void putWord(long word, int width) {
        RecordBuffer out = buffer();
        Words.putLong(out.reserve(Long.BYTES), out.size(), word);
        out.setSize(out.size() + width);
    }
}
