package io.splitwright.runtime;

/**
 * A bad record, as the handler of {@link FileOption#onBadRecord} is given it. Unlike a job's {@link RejectedRecord}, it
 * names no type of Hadoop, so any library can reflect on it.
 *
 * @param file the input file that held it
 * @param offset where it started in that file
 * @param reason why it was skipped
 * @param bytes a copy of its bytes; none for a whole file, which its path identifies
 */
@SuppressWarnings("ArrayRecordComponent") // The array is the handler's own.
public record SkippedRecord(String file, long offset, String reason, byte[] bytes) {
    /** Leaves out the bytes, which may be private. */
    @Override
    public String toString() {
        return "SkippedRecord[file=" + file + ", offset=" + offset + ", reason=" + reason + "]";
    }
}
