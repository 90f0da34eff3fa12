package io.splitwright.runtime.format.wire;

import io.splitwright.runtime.format.text.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects one record's bytes. Numbers are big-endian with the sign flipped, so that they sort as bytes. */
public final class WireOutput {
    private static final int FIRST = WireShape.LONG_HEADER_SIZE;
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

    /** Records within records of their own kind. Writing and reading so many fits in a thread's usual stack. */
    private static final int DEEPEST = 1000;

    private final boolean key;
    private final List<byte[]> detached = new ArrayList<>();
    private byte[] sorted = new byte[256];
    private int end = FIRST;
    private byte[] unsorted = new byte[16];
    private int unsortedLength;
    private int depth;

    /** Only for a {@code key} do byte arrays have to sort. A value's are detached, which spares a copy. */
    public WireOutput(boolean key) {
        this.key = key;
    }

    public void writeBoolean(boolean value) {
        put(value ? 1 : 0);
    }

    public void writeByte(byte value) {
        put(value ^ 0x80);
    }

    public void writeShort(short value) {
        writeChar((char) (value ^ 0x8000));
    }

    public void writeChar(char value) {
        put(value >>> 8);
        put(value);
    }

    public void writeInt(int value) {
        reserve(Integer.BYTES);
        Words.putBigInt(sorted, end, value ^ Integer.MIN_VALUE);
        end += Integer.BYTES;
    }

    public void writeLong(long value) {
        reserve(Long.BYTES);
        Words.putBigLong(sorted, end, value ^ Long.MIN_VALUE);
        end += Long.BYTES;
    }

    /** Sorts as {@link Float#compare} does. */
    public void writeFloat(float value) {
        int bits = Float.floatToIntBits(value);
        writeInt(bits ^ ((bits >> 31) >>> 1));
    }

    /** Sorts as {@link Double#compare} does. */
    public void writeDouble(double value) {
        long bits = Double.doubleToLongBits(value);
        writeLong(bits ^ ((bits >> 63) >>> 1));
    }

    /** UTF-8, which sorts by code point. The JDK's encoder is no use here: it turns half a surrogate pair into "?". */
    void writeString(String value) {
        for (int i = putPlainPrefix(value); i < value.length(); ) {
            int codePoint = value.codePointAt(i);
            i += Character.charCount(codePoint);
            if (codePoint < 0x80) {
                putEscaped(codePoint);
            } else {
                int following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
                put((0xFF80 >> following) | (codePoint >> (6 * following)));
                while (following-- > 0) {
                    put(0x80 | ((codePoint >> (6 * following)) & 0x3F));
                }
            }
        }
        put(WireShape.END);
    }

    /** Copies the leading characters that are their own bytes, which is most text, and gives their number. */
    private int putPlainPrefix(String value) {
        reserve(value.length());
        byte[] target = sorted;
        int start = end;
        int count = 0;
        for (; count < value.length(); count++) {
            char each = value.charAt(count);
            if (each <= WireShape.ESCAPE || each >= 0x80) {
                break;
            }
            target[start + count] = (byte) each;
        }
        end += count;
        return count;
    }

    void writeBytes(byte[] value) {
        writeBoolean(key);
        if (key) {
            for (byte each : value) {
                putEscaped(each & 0xFF);
            }
            put(WireShape.END);
        } else {
            writeInt(value.length);
            detached.add(value);
        }
    }

    /** Writes a number that takes no part in sorting or partitioning. */
    void writeUnsortedInt(int value) {
        if (unsortedLength == unsorted.length) {
            unsorted = Arrays.copyOf(unsorted, 2 * unsortedLength);
        }
        Words.putBigInt(unsorted, unsortedLength, value);
        unsortedLength += Integer.BYTES;
    }

    /** Writes a record that lies within one of its own kind. */
    <T> void writeNested(Wire<T> wire, @Nullable T value) throws IOException {
        if (++depth >= DEEPEST && value != null) {
            throw new IOException("A " + value.getClass().getName() + " that is nested over " + DEEPEST
                    + " deep cannot cross the shuffle. Hold a long chain in a List.");
        }
        wire.write(value, this);
        depth--;
    }

    /** Replaces what is collected by the bytes of {@code record}. */
    public <T> WireOutput collect(Wire<T> wire, T record) throws IOException {
        end = FIRST;
        unsortedLength = 0;
        detached.clear(); // The last record may have failed halfway.
        depth = 0;
        try {
            wire.write(record, this);
        } catch (StackOverflowError e) {
            throw new IOException(
                    "The thread's stack is too small for a record that is nested " + depth
                            + " deep. Hold a long chain in a List, or raise -Xss.",
                    e);
        }
        return this;
    }

    public void sendTo(OutputStream stream) throws IOException {
        int length = end - FIRST;
        if (length < WireShape.LONG_HEADER && unsortedLength == 0) {
            sorted[FIRST - 1] = (byte) length;
            stream.write(sorted, FIRST - 1, length + 1);
        } else {
            sorted[0] = (byte) WireShape.LONG_HEADER;
            Words.putBigInt(sorted, 1, length);
            Words.putBigInt(sorted, 1 + Integer.BYTES, unsortedLength);
            stream.write(sorted, 0, end);
            stream.write(unsorted, 0, unsortedLength);
        }
        for (byte[] bytes : detached) {
            stream.write(bytes);
        }
        detached.clear();
    }

    /** A copy of the bytes that take part in sorting, with {@code prefix} before them. */
    public byte[] sortedAfter(byte[] prefix) {
        byte[] bytes = Arrays.copyOf(prefix, prefix.length + end - FIRST);
        System.arraycopy(sorted, FIRST, bytes, prefix.length, end - FIRST);
        return bytes;
    }

    public int compareSorted(WireOutput other) {
        return Arrays.compareUnsigned(sorted, FIRST, end, other.sorted, FIRST, other.end);
    }

    /** FNV-1a, of which the high half is the well-mixed one. */
    public int hashSorted() {
        long hash = 0xCBF29CE484222325L;
        for (int i = FIRST; i < end; i++) {
            hash = (hash ^ (sorted[i] & 0xFF)) * 0x100000001B3L;
        }
        return (int) ((hash * 0x9E3779B97F4A7C15L) >>> 32);
    }

    private void putEscaped(int value) {
        if (value <= WireShape.ESCAPE) {
            put(WireShape.ESCAPE);
            put(value + 1);
        } else {
            put(value);
        }
    }

    private void put(int value) {
        reserve(1);
        sorted[end++] = (byte) value;
    }

    private void reserve(int count) {
        if (sorted.length - end < count) {
            long needed = (long) end + count;
            if (needed > LARGEST_ARRAY) {
                throw new IllegalArgumentException("A record of over 2 GiB cannot cross the shuffle");
            }
            sorted = Arrays.copyOf(sorted, (int) Math.min(Math.max(needed, 2L * sorted.length), LARGEST_ARRAY));
        }
    }
}
