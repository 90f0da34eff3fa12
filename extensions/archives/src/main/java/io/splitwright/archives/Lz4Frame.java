package io.splitwright.archives;

import io.splitwright.runtime.format.compression.BlockOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import org.apache.commons.compress.compressors.lz4.XXHash32;

/** Writes one LZ4 frame, as the tool does by default. The library's own writer takes minutes for a few megabytes. */
final class Lz4Frame extends BlockOutput {
    /** The magic number; then independent blocks of 64 KiB, a checksum of the content, and the header's own. */
    private static final byte[] HEADER = HexFormat.of().parseHex("04224d186440a7");

    private static final int BLOCK = 64 << 10;
    private static final int SHORTEST_MATCH = 4;
    private static final int HASH_BITS = 12;

    private final ByteBuffer block = ByteBuffer.allocate(BLOCK + BLOCK / 128).order(ByteOrder.LITTLE_ENDIAN);
    private final int[] lastSeen = new int[1 << HASH_BITS];

    @SuppressWarnings("deprecation") // What replaces it is in another library.
    private final XXHash32 checksum = new XXHash32();

    Lz4Frame(OutputStream file) throws IOException {
        super(file, BLOCK);
        file.write(HEADER);
    }

    @Override
    protected void writeBlock(byte[] bytes, int size, OutputStream file) throws IOException {
        ByteBuffer data = ByteBuffer.wrap(bytes);
        checksum.update(bytes, 0, size);
        Arrays.fill(lastSeen, 0);
        block.clear().position(Integer.BYTES);
        int literals = 0;
        // The format wants no match to start in the last 12 bytes, or to reach into the last 5.
        for (int at = 1; at < size - 12; ) {
            int word = data.getInt(at);
            int slot = (word * 0x9e3779b1) >>> (Integer.SIZE - HASH_BITS);
            int earlier = lastSeen[slot];
            lastSeen[slot] = at;
            if (data.getInt(earlier) != word) {
                at++;
                continue;
            }
            int length = SHORTEST_MATCH;
            while (at + length < size - 5 && bytes[earlier + length] == bytes[at + length]) {
                length++;
            }
            putLiterals(bytes, literals, at, length - SHORTEST_MATCH);
            block.putShort((short) (at - earlier));
            putLongLength(length - SHORTEST_MATCH);
            at += length;
            literals = at;
        }
        putLiterals(bytes, literals, size, 0);
        int packed = block.position() - Integer.BYTES;
        if (packed < size) {
            block.putInt(0, packed);
        } else {
            block.clear().putInt(size | Integer.MIN_VALUE).put(bytes, 0, size);
        }
        file.write(block.array(), 0, block.position());
    }

    private void putLiterals(byte[] bytes, int from, int to, int matchLength) {
        block.put((byte) (Math.min(to - from, 15) << 4 | Math.min(matchLength, 15)));
        putLongLength(to - from);
        block.put(bytes, from, to - from);
    }

    /** What does not fit the four bits that a length has in the token. */
    private void putLongLength(int length) {
        for (int rest = length - 15; rest >= 0; rest -= 255) {
            block.put((byte) Math.min(rest, 255));
        }
    }

    @Override
    protected void writeEnd(OutputStream file) throws IOException {
        block.clear().putInt(0).putInt((int) checksum.getValue());
        file.write(block.array(), 0, block.position());
    }
}
