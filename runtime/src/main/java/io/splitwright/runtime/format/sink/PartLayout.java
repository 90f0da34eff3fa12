package io.splitwright.runtime.format.sink;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.partition.FolderChoice;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A way to write many records to a file: a record's own layout, or a table's format such as Parquet.
 *
 * @param <T> the record type
 */
public interface PartLayout<T> {
    /** The end of the files' names, such as {@code .csv}, or nothing. */
    String extension();

    /** Whether a file is compressed within, so that no codec may wrap it. */
    default boolean compressesItself() {
        return false;
    }

    /** For one thread, with codecs and converters of its own. */
    Encoding<T> newEncoding(Settings settings);

    /**
     * What all files of one thread share. Messages call a file by the {@code name} that it is given.
     *
     * @param <T> the record type
     */
    interface Encoding<T> {
        /** What chooses each record's folder, or null if records have no {@code @Partition}. */
        @Nullable
        FolderChoice<T> partitions();

        /** How many files may be open at once. Each may hold an upload, or a compressor of 100 MB. */
        default int mostOpen() {
            return 4;
        }

        Writer<T> open(String name, OutputStream file) throws IOException;

        /** A writer that holds next to nothing itself. Its bytes wait in the queue, and it makes its file as it finishes. */
        Writer<T> hold(String name, Backlog.Queue queue, LaterFile file) throws IOException;
    }

    /** Creates a file, once. */
    interface LaterFile {
        OutputStream create() throws IOException;
    }

    /**
     * Writes one file.
     *
     * @param <T> the record type
     */
    interface Writer<T> extends AutoCloseable {
        /** Writes a record, or refuses it and leaves the file as it was. */
        void write(@Nullable T record) throws IOException;

        /** Completes the file and closes it. */
        void finish() throws IOException;

        /** Frees what the writer holds. Whoever gave the file closes it, if {@link #finish} has not. */
        @Override
        default void close() {}
    }
}
