package io.splitwright.parquet;

import io.splitwright.runtime.format.table.ValueSink;
import io.splitwright.runtime.format.text.Words;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.parquet.bytes.BytesInput;

/** Values in Parquet's plain encoding, except that a boolean takes a byte. There is always room to read a word at any of them. */
final class PlainBytes implements ValueSink {
    private static final int LARGEST = 1 << 30;

    byte[] bytes = new byte[64];
    int size;

    /** For reading the values back. */
    static ByteBuffer over(byte[] bytes, int length) {
        return ByteBuffer.wrap(bytes, 0, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Makes room for {@code count} more bytes, and gives the array. */
    byte[] room(int count) {
        if (bytes.length - Words.PADDING - size < count) {
            grow((long) size + count);
        }
        return bytes;
    }

    private void grow(long needed) {
        if (needed > 2L * LARGEST - Words.PADDING - Long.BYTES) {
            throw tooLarge();
        }
        bytes = Arrays.copyOf(bytes, (int) Math.max(needed, Math.min(2L * size, LARGEST)) + Words.PADDING);
    }

    static IllegalArgumentException tooLarge() {
        return new IllegalArgumentException("its row would be over 1 GiB");
    }

    void putByte(int value) {
        room(1)[size++] = (byte) value;
    }

    @Override
    public void putBoolean(boolean value) {
        putByte(value ? 1 : 0);
    }

    @Override
    public void putInt(int value) {
        Words.putLong(room(Integer.BYTES), size, value);
        size += Integer.BYTES;
    }

    @Override
    public void putLong(long value) {
        Words.putLong(room(Long.BYTES), size, value);
        size += Long.BYTES;
    }

    @Override
    public void putFloat(float value) {
        putInt(Float.floatToRawIntBits(value));
    }

    @Override
    public void putDouble(double value) {
        putLong(Double.doubleToRawLongBits(value));
    }

    @Override
    public void putBytes(byte[] source, int from, int to) {
        putInt(to - from);
        putWide(source, from, to);
    }

    @Override
    public void putWide(byte[] source, int from, int to) {
        int length = to - from;
        byte[] target = room(length);
        if (length <= Words.PADDING && from <= source.length - Words.PADDING) {
            // No branch on a short value's length, which a processor could not predict.
            System.arraycopy(source, from, target, size, Words.PADDING);
        } else {
            System.arraycopy(source, from, target, size, length);
        }
        size += length;
    }

    /** The bytes of the value at an index, in a column whose values have {@code width} bytes, or 0 if each has its length. */
    int sizeAt(int index, int width) {
        return width > 0 ? width : Integer.BYTES + Words.intAt(bytes, index);
    }

    /** A view of the bytes, not a copy. */
    BytesInput asInput() {
        return BytesInput.from(bytes, 0, size);
    }
}
