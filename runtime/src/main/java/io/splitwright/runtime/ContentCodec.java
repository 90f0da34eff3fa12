package io.splitwright.runtime;

import java.io.IOException;
import java.util.function.Consumer;

/**
 * Turns a file's or a frame's bytes into a value and back, for {@code @Content(codec = …)}. Each reader and writer has
 * an instance of its own, and calls it from one thread.
 *
 * @param <T> the type of the content
 */
public interface ContentCodec<T> {
    /** Decodes bytes that the codec may keep. They are already in memory, so any exception means a bad record. */
    T decode(byte[] bytes) throws IOException;

    /**
     * What a reader calls. Override it where the value leaves out part of the content, and give {@code leftOut} the
     * job's counter once for each such part.
     */
    default T decode(byte[] bytes, Consumer<FormatCounter> leftOut) throws IOException {
        return decode(bytes);
    }

    /** Gives bytes that {@link #decode(byte[])} turns back into an equal value. They are also what crosses the shuffle. */
    byte[] encode(T value) throws IOException;

    /**
     * Gives the bytes of the whole file at {@code path}. Override it where the name picks the encoding. Where the writer
     * compresses the file, the path lacks the ending that asked for that.
     */
    default byte[] encodeFile(T value, String path) throws IOException {
        return encode(value);
    }

    /** What a writer calls. Override it where the file leaves out part of the value, and report as in decoding. */
    default byte[] encodeFile(T value, String path, Consumer<FormatCounter> leftOut) throws IOException {
        return encodeFile(value, path);
    }
}
