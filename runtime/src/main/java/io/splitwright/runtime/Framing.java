package io.splitwright.runtime;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;

/**
 * Says where the records of a file lie, for {@code @FramedInput(framing = …)}. Each reader and writer has an instance of
 * its own, and calls it from one thread. Files are read whole, unless the class is also {@link Splittable}.
 *
 * <p>Each buffer is read-only and big-endian, has the frame's first byte at index 0, and is valid during the call only.
 */
public interface Framing {
    /**
     * Tells the sizes of the frame that starts at index 0. Just read what you need: if that runs off the buffer, with a
     * {@link BufferUnderflowException} or an {@link IndexOutOfBoundsException}, the call is repeated with more bytes.
     * Any other exception fails the task, as the next frame cannot be found.
     */
    Frame measure(ByteBuffer bytes) throws IOException;

    /**
     * Called in place of {@link #measure} when that runs off the end of the file, with all that is left of it. For
     * frames that end where the next one starts, or whose last line end may be missing.
     */
    default Frame measureLast(ByteBuffer rest) throws IOException {
        throw new IOException("the file ends within a frame. It is cut off or damaged");
    }

    /** Whether a whole frame holds a record. One that does not, such as padding or an ending, is counted and passed over. */
    default boolean holdsRecord(ByteBuffer frame) {
        return true;
    }

    /** Sees the last frame of a file, to check that it is the ending. Any exception fails the task. */
    default void verifyLast(ByteBuffer frame) throws IOException {}

    /** Writes what follows a file's last record: frames for which {@link #holdsRecord} is false. */
    default void writeEnding(OutputStream out) throws IOException {}

    /** Checks a whole frame, such as against its checksum. Any exception means a bad record. */
    default void verify(ByteBuffer frame) throws IOException {}

    /** Writes the frame for a payload. The writer checks that it reads back. */
    void write(byte[] payload, OutputStream out) throws IOException;

    /** Takes the declared file header, before any other call for that file. Any exception fails the task. */
    default void useHeader(ByteBuffer header) throws IOException {}

    /** Whether the frames are those of an archive or another container, such as tar or Avro, which is otherwise refused. */
    default boolean framesArchives() {
        return false;
    }

    /** The sizes in bytes of a frame's three parts. The payload is what the record's content is made from. */
    record Frame(int prefix, long payload, int suffix) {
        public Frame {
            if (prefix < 0 || payload < 0 || suffix < 0 || (prefix | payload | suffix) == 0) {
                throw new IllegalArgumentException(
                        "a frame cannot have parts of " + prefix + ", " + payload + " and " + suffix + " bytes");
            }
        }
    }

    /** A framing whose frames can be recognised in the middle of a file, so that files can be cut. */
    interface Splittable extends Framing {
        /**
         * Whether a frame seems to start at index 0; it may run off the buffer as {@link #measure} may. It must be true
         * for every real frame, and should seldom be true elsewhere. A wrong answer never gives a wrong record: the
         * reader before each cut checks the start that was found, and fails the task if it is not the real one.
         */
        boolean looksLikeStart(ByteBuffer bytes);

        /** Whether each frame follows a line feed, so that no start is looked for within a line. */
        default boolean startsLines() {
            return false;
        }
    }

    /**
     * A framing whose frames have a greatest size. Starts are then proven and not guessed, whatever the payloads hold. A
     * frame that is longer, or does not {@linkplain #looksLikeStart look like one}, fails the task.
     */
    interface Bounded extends Splittable {
        /** The most bytes in a frame, with its prefix and suffix. It is asked after {@link #useHeader}. */
        long longestFrame();
    }
}
