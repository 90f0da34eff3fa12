package io.splitwright.formats;

import io.splitwright.runtime.Framing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/** Web archives. A payload is a record's header and its block, which {@link #field} and {@link #block} give. */
public final class WarcFraming implements Framing.Splittable {
    private static final byte[] START = {'W', 'A', 'R', 'C', '/'};
    private static final byte[] END = {'\r', '\n', '\r', '\n'};

    public WarcFraming() {}

    /** The first value of a field of a payload's header, such as {@code WARC-Type}. Case does not matter in its name. */
    public static Optional<String> field(byte[] payload, String name) {
        return readHeader(new LineWalk(ByteBuffer.wrap(payload), true), name);
    }

    /** What follows a payload's header, such as an HTTP response. */
    public static byte[] block(byte[] payload) {
        LineWalk lines = new LineWalk(ByteBuffer.wrap(payload), true);
        readHeader(lines, "");
        return Arrays.copyOfRange(payload, lines.next(), payload.length);
    }

    @Override
    public boolean startsLines() {
        return true;
    }

    @Override
    public boolean looksLikeStart(ByteBuffer bytes) {
        return bytes.slice(0, START.length).equals(ByteBuffer.wrap(START));
    }

    @Override
    public Frame measure(ByteBuffer bytes) throws IOException {
        if (!looksLikeStart(bytes)) {
            throw new IOException("a record must start with WARC/, so the one before may have a wrong Content-Length");
        }
        LineWalk lines = new LineWalk(bytes, false);
        String length = readHeader(lines, "Content-Length")
                .filter(value -> value.matches("\\d{1,18}"))
                .orElseThrow(() -> new IOException("the record's header has no number for Content-Length"));
        return new Frame(0, lines.next() + Long.parseLong(length), END.length);
    }

    @Override
    public void verify(ByteBuffer frame) throws IOException {
        if (!frame.slice(frame.limit() - END.length, END.length).equals(ByteBuffer.wrap(END))) {
            throw new IOException("the block is not followed by two line ends, so its Content-Length is wrong");
        }
    }

    @Override
    public void write(byte[] payload, OutputStream out) throws IOException {
        out.write(payload);
        out.write(END);
    }

    /** Passes the whole header, and gives one field's value. A line that starts with a blank continues the one before. */
    private static Optional<String> readHeader(LineWalk lines, String name) {
        String label = name + ":";
        Optional<String> found = Optional.empty();
        while (lines.advance() > 0) {
            String line = lines.text(0);
            if (found.isEmpty() && line.regionMatches(true, 0, label, 0, label.length())) {
                StringBuilder value = new StringBuilder(line.substring(label.length()));
                while (lines.peek() == ' ' || lines.peek() == '\t') {
                    lines.advance();
                    value.append(' ').append(lines.text(0).strip());
                }
                found = Optional.of(value.toString().strip());
            }
        }
        return found;
    }
}
