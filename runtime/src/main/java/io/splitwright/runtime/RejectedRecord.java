package io.splitwright.runtime;

import io.splitwright.runtime.format.listing.RejectNames;
import io.splitwright.runtime.hadoop.reject.RejectDirectory;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * One line of a {@code _rejected} directory: a record that was skipped. Two are equal if their files, offsets and
 * reasons are.
 *
 * @param file the input file that held it
 * @param offset where it started in that file
 * @param reason why it was skipped
 * @param bytes the bytes that were kept; none for a whole file, which its path identifies
 * @param type empty where the bytes are the input's; else the class of what a step rejected, which the bytes hold in
 *     its own layout or as JSON
 */
@SuppressWarnings("ArrayRecordComponent") // The array is copied on its way in and out, and is not compared.
public record RejectedRecord(String file, long offset, String reason, byte[] bytes, Optional<String> type) {
    /** The directory, in a job's output, that holds its rejected records. */
    public static final String DIRECTORY = RejectNames.FOLDER;

    /** Copies the bytes. */
    public RejectedRecord {
        bytes = bytes.clone();
    }

    /** One without bytes. */
    public RejectedRecord(String file, long offset, String reason) {
        this(file, offset, reason, new byte[0], Optional.empty());
    }

    @Override
    public byte[] bytes() {
        return bytes.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RejectedRecord that
                && file.equals(that.file)
                && offset == that.offset
                && reason.equals(that.reason);
    }

    @Override
    public int hashCode() {
        return Objects.hash(file, offset, reason);
    }

    /** Leaves out the bytes, which may be private. */
    @Override
    public String toString() {
        return "RejectedRecord[file=" + file + ", offset=" + offset + ", reason=" + reason + "]";
    }

    /**
     * Reads the records kept in {@code directory}, ordered by file and offset. It is {@link #DIRECTORY} in a job's
     * output, or the one that {@code splitwright.rejected.dir} names. Where nothing was rejected it does not exist,
     * and the list is empty.
     */
    public static List<RejectedRecord> readAll(Configuration conf, Path directory) throws IOException {
        return RejectDirectory.readAll(conf, directory);
    }
}
