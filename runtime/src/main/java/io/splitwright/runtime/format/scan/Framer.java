package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * How one layout finds its records. It knows nothing of pieces: {@link RecordScanner} decides which records are read.
 * An instance serves one piece of one file, so it may keep that file's header, and the field bounds of the last record.
 */
public interface Framer {
    /**
     * Reads what precedes the first record, and leaves the window at that record. Each piece calls it first, at the
     * start of the file, past any byte-order mark; it is not called for an empty file. Any exception fails the task.
     * Here {@link Window#more} throws a {@link FramingException} for a row that outgrows the record limit.
     */
    default void readHeader(Window in) throws IOException {}

    /**
     * Scans from the window's position, where a record starts and at least one byte is available, and ends with {@link
     * Window#frame} or {@link Window#frameNext}. What it finds must not depend on how the bytes arrive.
     *
     * @return false if what was framed is no record, such as a comment
     * @throws BadRecordException only after framing the record
     * @throws FramingException if the start of the next record cannot be told
     */
    boolean scan(Window in) throws IOException;

    /**
     * Moves the window to the first offset at or after {@code cut} where a scan from {@code first} would start, or to
     * the end of the file. It may {@link Window#seek} anywhere from {@code first} on. In a bzip2 file only the
     * differences between offsets near the cut are true, unless {@link FileShape#withTrueOffsets} is set.
     *
     * <p>Unless it guesses, it should give up once it has found no start and {@link Window#isPastPiece}: else every piece
     * within a huge record would read to that record's end.
     *
     * @param first the offset of the file's first record, which is below {@code cut}
     * @return false if it cannot tell: the file is then scanned from its first record, which is slow but right
     */
    default boolean seekStart(Window in, long first, long cut) throws IOException {
        return false;
    }

    /**
     * Whether {@link #seekStart} may be wrong at the end of this piece. If so, the reader before each cut, which knows the truth, runs the same
     * search and fails on a mismatch.
     */
    default boolean mayGuessWrong(Window in, long cut) {
        return false;
    }

    /** For frames that give their own sizes, in place of {@link #seekStart}. It is asked once the header is known. */
    default @Nullable Chain chain() {
        return null;
    }

    /** The size of every record, if a {@link #scan} does nothing but take so many bytes; else 0. */
    default int fixedSize() {
        return 0;
    }

    /** Whether a record's content lacks the part of its frame that {@link #scan} goes by. */
    default boolean unwraps() {
        return false;
    }

    /** Whether that part can make the record a bad one, as a checksum does. */
    default boolean verifies() {
        return false;
    }

    /** Forgets the records that were scanned, before a scan that starts again at the file's first. */
    default void restart() {}

    /** A framer for a sample of the file's first records, which leaves this one as it was. */
    default Framer forSample() throws IOException {
        return this;
    }

    /** Called when a piece has been read and the window stands at the end of the file, to check a count or a length. */
    default void checkEnd(Window in, long first) throws IOException {}
}
