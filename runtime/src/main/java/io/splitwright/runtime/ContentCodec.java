package io.splitwright.runtime;

import java.io.IOException;

/**
 * Turns a file's or a frame's bytes into a value and back, for {@code @Content(codec = …)}. Each reader and writer has
 * an instance of its own, and calls it from one thread.
 *
 * @param <T> the type of the content
 */
public interface ContentCodec<T> {
    /** Decodes bytes that the codec may keep. They are already in memory, so any exception means a bad record. */
    T decode(byte[] bytes) throws IOException;

    /** Gives bytes that {@link #decode} turns back into an equal value. They are also what crosses the shuffle. */
    byte[] encode(T value) throws IOException;

    /** Gives the bytes of the whole file at {@code path}. Override it where the name picks the encoding. */
    default byte[] encodeFile(T value, String path) throws IOException {
        return encode(value);
    }
}
