package io.splitwright.formattests.framed;

import io.splitwright.runtime.Framing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Frames such as {@code <03abc;}, which are easy to write by hand, and as easy to fake within a payload. */
final class Tagged implements Framing.Splittable {
    @Override
    public Frame measure(ByteBuffer bytes) {
        if (!looksLikeStart(bytes)) {
            throw new IllegalArgumentException("there is no tag");
        }
        return new Frame(3, 10L * (bytes.get(1) - '0') + (bytes.get(2) - '0'), 1);
    }

    @Override
    public boolean looksLikeStart(ByteBuffer bytes) {
        return bytes.get(0) == '<' && Character.isDigit(bytes.get(1)) && Character.isDigit(bytes.get(2));
    }

    @Override
    public void verify(ByteBuffer frame) throws IOException {
        if (frame.get(frame.limit() - 1) != ';') {
            throw new IOException("the frame has no semicolon");
        }
    }

    @Override
    public void write(byte[] payload, OutputStream out) throws IOException {
        out.write(new byte[] {'<', (byte) ('0' + payload.length / 10 % 10), (byte) ('0' + payload.length % 10)});
        out.write(payload);
        out.write(';');
    }
}
