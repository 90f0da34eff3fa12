package io.splitwright.runtime.format.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.text.Words;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Reads back what a {@link WireOutput} wrote, one record at a time. */
public final class WireInput {
    private final DataInputStream stream;
    private byte[] bytes = new byte[256];
    private int position;
    private int unsortedPosition;

    public WireInput(InputStream stream) {
        this.stream = new DataInputStream(stream);
    }

    /** Takes the next record from the stream, and no byte beyond it. */
    public WireInput next() throws IOException {
        int sortedLength = stream.readUnsignedByte();
        int unsortedLength = 0;
        if (sortedLength == WireShape.LONG_HEADER) {
            sortedLength = stream.readInt();
            unsortedLength = stream.readInt();
        }
        int length = sortedLength + unsortedLength;
        if (length > bytes.length) {
            bytes = new byte[length];
        }
        stream.readFully(bytes, 0, length);
        position = 0;
        unsortedPosition = sortedLength;
        return this;
    }

    public boolean readBoolean() {
        return bytes[position++] != 0;
    }

    public byte readByte() {
        return (byte) (bytes[position++] ^ 0x80);
    }

    public short readShort() {
        return (short) (readChar() ^ 0x8000);
    }

    public char readChar() {
        position += Character.BYTES;
        return (char) ((bytes[position - 2] << 8) | (bytes[position - 1] & 0xFF));
    }

    public int readInt() {
        position += Integer.BYTES;
        return Words.bigIntAt(bytes, position - Integer.BYTES) ^ Integer.MIN_VALUE;
    }

    public long readLong() {
        position += Long.BYTES;
        return Words.bigLongAt(bytes, position - Long.BYTES) ^ Long.MIN_VALUE;
    }

    public float readFloat() {
        int bits = readInt();
        return Float.intBitsToFloat(bits ^ ((bits >> 31) >>> 1));
    }

    public double readDouble() {
        long bits = readLong();
        return Double.longBitsToDouble(bits ^ ((bits >> 63) >>> 1));
    }

    String readString() {
        int start = position;
        int end = unescape();
        String text = new String(bytes, start, end - start, UTF_8);
        return text.indexOf('\uFFFD') < 0 ? text : decodeKeepingSurrogates(start, end);
    }

    byte[] readBytes() throws IOException {
        if (readBoolean()) {
            int start = position;
            return Arrays.copyOfRange(bytes, start, unescape());
        }
        byte[] detached = new byte[readInt()];
        stream.readFully(detached);
        return detached;
    }

    int readUnsortedInt() {
        unsortedPosition += Integer.BYTES;
        return Words.bigIntAt(bytes, unsortedPosition - Integer.BYTES);
    }

    /** Moves past an escaped run, undoes its escapes in place, and gives where its plain bytes end. */
    private int unescape() {
        int from = position;
        int to = from;
        for (byte each = bytes[from++]; each != WireShape.END; each = bytes[from++]) {
            bytes[to++] = each == WireShape.ESCAPE ? (byte) (bytes[from++] - 1) : each;
        }
        position = from;
        return to;
    }

    private String decodeKeepingSurrogates(int start, int end) {
        StringBuilder text = new StringBuilder(end - start);
        for (int i = start; i < end; ) {
            int leadingOnes = Integer.numberOfLeadingZeros(~(bytes[i] << 24));
            int codePoint = bytes[i++] & (0x7F >> leadingOnes);
            for (int following = leadingOnes - 1; following > 0; following--) {
                codePoint = (codePoint << 6) | (bytes[i++] & 0x3F);
            }
            text.appendCodePoint(codePoint);
        }
        return text.toString();
    }
}
