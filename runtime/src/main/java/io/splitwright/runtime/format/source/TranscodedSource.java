package io.splitwright.runtime.format.source;

import io.splitwright.runtime.format.text.ByteOrderMark;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * A whole file of text as UTF-8. It decodes a character at a time, to know the true offset of each. Bytes that are
 * invalid become a byte that is invalid in UTF-8, so that they spoil one record and no more.
 */
public final class TranscodedSource implements ByteSource {
    private static final int CHUNK = 8192;
    public static final byte INVALID = (byte) 0xff;

    private final ByteSource source;
    private final CharsetDecoder decoder;
    private final ByteBuffer raw = ByteBuffer.allocate(CHUNK).flip();
    private final CharBuffer character = CharBuffer.allocate(2);
    private final ByteBuffer text = ByteBuffer.allocate(CHUNK).flip();
    private long rawBase;
    private boolean rawEnded;
    private boolean started;

    /** For each byte from offset {@code released} on, the low half of its character's offset in the file. */
    private int[] origins = new int[CHUNK];

    private long released;
    private long produced;

    public TranscodedSource(ByteSource source, Charset charset) {
        this.source = source;
        this.decoder = charset.newDecoder();
    }

    @Override
    public int read(byte[] into, int at, int length) throws IOException {
        if (!text.hasRemaining() && !decodeChunk()) {
            return -1;
        }
        int count = Math.min(length, text.remaining());
        text.get(into, at, count);
        return count;
    }

    @Override
    public void seek(long offset) throws IOException {
        if (offset < produced - text.remaining()) {
            rewind();
        }
        while (produced < offset) {
            release(produced);
            if (!decodeChunk()) {
                return;
            }
        }
        text.position(text.limit() - (int) (produced - offset));
    }

    @Override
    public long fileOffset(long offset) {
        long decoded = rawBase + raw.position();
        return offset >= produced
                ? decoded
                : decoded - Integer.toUnsignedLong((int) decoded - origins[(int) (offset - released)]);
    }

    @Override
    public void release(long offset) {
        int count = (int) (Math.min(offset, produced) - released);
        System.arraycopy(origins, count, origins, 0, (int) (produced - released) - count);
        released += count;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    private void rewind() throws IOException {
        source.seek(0);
        decoder.reset();
        raw.limit(0);
        text.limit(0);
        rawBase = 0;
        rawEnded = false;
        started = false;
        released = 0;
        produced = 0;
    }

    private boolean decodeChunk() throws IOException {
        if (!started) {
            start();
        }
        text.clear();
        while (text.remaining() >= 8 && (raw.hasRemaining() || !rawEnded)) {
            int origin = (int) (rawBase + raw.position());
            int before = text.position();
            decodeCharacter();
            int known = (int) (produced - released);
            int added = text.position() - before;
            if (known + added > origins.length) {
                origins = Arrays.copyOf(origins, known + known / 2);
            }
            Arrays.fill(origins, known, known + added, origin);
            produced += added;
        }
        return text.flip().hasRemaining();
    }

    private void start() throws IOException {
        started = true;
        while (raw.remaining() < ByteOrderMark.LONGEST && !rawEnded) {
            readRaw();
        }
        ByteOrderMark mark = ByteOrderMark.at(raw.array(), 0, raw.limit());
        if (mark != null) {
            mark.check(decoder.charset());
            // Lets a decoder that consumes the mark do so now, so that the first character gets its own offset.
            decoder.decode(raw, character.clear().limit(0), false);
        }
    }

    private void decodeCharacter() throws IOException {
        CoderResult result = decoder.decode(raw, character.clear().limit(1), rawEnded);
        if (result.isOverflow() && character.position() == 0) {
            result = decoder.decode(raw, character.limit(2), rawEnded);
        }
        if (character.position() == 1 && character.get(0) < 0x80) {
            text.put((byte) character.get(0));
        } else if (character.position() > 0) {
            text.put(character.flip().toString().getBytes(StandardCharsets.UTF_8));
        } else if (result.isError()) {
            // One code unit only: a decoder may count a good character, such as a line end, into the error.
            int unit = decoder.charset().name().contains("UTF-32")
                    ? 4
                    : decoder.charset().name().contains("UTF-16") ? 2 : 1;
            raw.position(raw.position() + Math.min(unit, result.length()));
            text.put(INVALID);
        } else if (!rawEnded) {
            readRaw();
        }
    }

    private void readRaw() throws IOException {
        rawBase += raw.position();
        raw.compact();
        int count = source.read(raw.array(), raw.position(), raw.remaining());
        rawEnded = count < 0;
        raw.position(raw.position() + Math.max(count, 0)).flip();
    }
}
