package io.splitwright.runtime.format.sink;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.partition.FolderChoice;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The writing half of a binding: it puts a record's own bytes, without those of its framing. An exception refuses the
 * record. Generated code extends it, and an instance serves one thread. What it knows of a file belongs in
 * {@link RecordBuffer#remembered}.
 *
 * @param <T> the record type
 */
public abstract class RecordEncoder<T> {
    private final Settings settings;

    protected RecordEncoder(Settings settings) {
        this.settings = settings;
    }

    public abstract void encode(T record, RecordBuffer out) throws IOException;

    /** Puts what the record says of its file's header. {@code index} counts the records that the file has taken. */
    public void encodeLead(T record, long index, RecordBuffer out) throws IOException {}

    /**
     * Puts what each file starts with, even one of no records. It is called before the first record, with a count of 0, or
     * after the last if {@link #headerCountsRecords}.
     */
    public void encodeHeader(RecordBuffer out, long count) throws IOException {}

    /** Whether the header can only be made after the last record. The records then wait in a local temporary file. */
    public boolean headerCountsRecords() {
        return false;
    }

    /** The trailer that a record holds, if its type has one. */
    public @Nullable Object trailerOf(T record) {
        return null;
    }

    /** Puts that trailer, for a file of {@code count} records. */
    public void encodeTrailer(T record, long count, RecordBuffer out) throws IOException {}

    /** Says that the file has taken the record that was encoded last. */
    public void taken() {}

    /** What chooses each record's folder, or null if records have no {@code @Partition}. */
    public @Nullable FolderChoice<T> partitions() {
        return null;
    }

    protected final Settings settings() {
        return settings;
    }
}
