package io.splitwright.formats;

import io.splitwright.runtime.Framing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** A mainframe's variable-length records, each behind IBM's record descriptor word, whose length counts the word. */
public final class RdwFraming implements Framing.Bounded {
    private static final int WORD = 4;

    public RdwFraming() {}

    @Override
    public long longestFrame() {
        return 0xffff;
    }

    @Override
    public boolean looksLikeStart(ByteBuffer bytes) {
        return bytes.getChar(2) == 0 && bytes.getChar(0) >= WORD;
    }

    @Override
    public Frame measure(ByteBuffer bytes) throws IOException {
        if (!looksLikeStart(bytes)) {
            throw new IOException(String.format(
                    "0x%08X is no record descriptor word. For spanned records and other conventions, declare lengthPrefix",
                    bytes.getInt(0)));
        }
        return new Frame(WORD, bytes.getChar(0) - WORD, 0);
    }

    /** A block's descriptor has the same form, and its records must not pass for one. */
    @Override
    public void verify(ByteBuffer frame) throws IOException {
        int next = WORD;
        while (next <= frame.limit() - WORD
                && frame.getChar(next + 2) <= 0x0300
                && frame.get(next + 3) == 0
                && frame.getChar(next) > WORD) {
            next += frame.getChar(next);
        }
        if (next > WORD && next == frame.limit()) {
            throw new IOException(
                    "the payload is a block of records, as in a mainframe's VB format. Declare lengthPrefix, with blocked = true to read those, or blocked = false if it only looks so");
        }
    }

    @Override
    public void write(byte[] payload, OutputStream out) throws IOException {
        if (payload.length > longestFrame() - WORD) {
            throw new IOException("a payload of " + payload.length + " bytes is too long for a record descriptor word");
        }
        out.write(ByteBuffer.allocate(WORD)
                .putChar((char) (payload.length + WORD))
                .array());
        out.write(payload);
    }
}
