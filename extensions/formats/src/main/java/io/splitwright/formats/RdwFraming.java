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
