package io.splitwright.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.Framing;
import java.nio.ByteBuffer;

/** Steps through the lines of a frame. It runs off the buffer where more bytes may follow. */
final class LineWalk {
    private final ByteBuffer bytes;
    private final boolean endsFile;
    private int start;
    private int end;
    private int next;

    LineWalk(ByteBuffer bytes, boolean endsFile) {
        this.bytes = bytes;
        this.endsFile = endsFile;
    }

    /** The first byte of the next line, or -1 at the end of the file. */
    int peek() {
        return endsFile && next >= bytes.limit() ? -1 : bytes.get(next) & 0xff;
    }

    /** Passes a line, and gives its length without its end. */
    int advance() {
        start = next;
        while (peek() != '\n' && peek() != -1) {
            next++;
        }
        end = next > start && bytes.get(next - 1) == '\r' ? next - 1 : next;
        next = Math.min(next + 1, bytes.limit());
        return end - start;
    }

    /** Passes any empty lines, and gives the index after them. */
    int skipEmpty() {
        while (peek() == '\n' || peek() == '\r') {
            next++;
        }
        return next;
    }

    int next() {
        return next;
    }

    /** The last line, from its character at {@code index} on. */
    String text(int index) {
        byte[] text = new byte[end - start - index];
        bytes.get(start + index, text);
        return new String(text, UTF_8);
    }

    /** The frame whose payload runs from {@code from} to the end of the last line, and which takes any empty lines after it. */
    Framing.Frame frameFrom(int from) {
        return new Framing.Frame(from, end - from, skipEmpty() - end);
    }
}
