package io.splitwright.parquet;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * One row, after its values have passed all checks and before any column has taken one. So a record that is refused
 * leaves nothing behind, and rows can wait on disk as they are.
 */
final class RowBytes {
    private static final int LARGEST = 1 << 30;

    private ByteBuffer buffer = over(new byte[1024], 1024);

    /** For reading rows back. */
    static ByteBuffer over(byte[] bytes, int length) {
        return ByteBuffer.wrap(bytes, 0, length).order(ByteOrder.nativeOrder());
    }

    void clear() {
        buffer.clear();
    }

    /** The buffer, with room for {@code count} more bytes. */
    ByteBuffer room(long count) {
        if (buffer.remaining() < count) {
            grow(buffer.position() + count);
        }
        return buffer;
    }

    void putSized(byte[] bytes) {
        room((long) Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
    }

    /** Ends the row, and gives it for reading. */
    ByteBuffer finish() {
        return buffer.flip();
    }

    private void grow(long needed) {
        if (needed > LARGEST) {
            throw new IllegalArgumentException("its row would be over 1 GiB");
        }
        int capacity = (int) Math.max(needed, Math.min(2L * buffer.capacity(), LARGEST));
        buffer = over(new byte[capacity], capacity).put(buffer.flip());
    }
}
