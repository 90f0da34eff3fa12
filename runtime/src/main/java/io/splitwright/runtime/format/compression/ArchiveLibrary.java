package io.splitwright.runtime.format.compression;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What needs a heavy library. It is found as a service. */
public interface ArchiveLibrary {
    /** What to do without it, without a full stop. */
    String ADVICE = "Add io.splitwright:splitwright-runtime-archives to the class path";

    /** The kinds that it has a codec for. */
    Set<FileKind> CODECS = Set.of(FileKind.ZSTD, FileKind.XZ, FileKind.LZ4, FileKind.LZMA, FileKind.BZIP2);

    Codec codec(FileKind kind);

    /** Closing the result closes {@code data}. */
    Reader readTar(InputStream data) throws IOException;

    /** Closing the result closes {@code file}. */
    Reader readZip(SeekableByteChannel file) throws IOException;

    /** Closing the result ends the archive, and closes {@code file}. */
    Writer writeTar(OutputStream file) throws IOException;

    /** What an archive says of one member. {@code crc} is -1 if it says none. */
    record Item(String name, Type type, long size, long modifiedAt, long crc) {}

    /** What a member is. */
    enum Type {
        FILE,
        /** A file that a {@link Writer} put there, under the whole path of its record. */
        SHARDED_FILE,
        HARD_LINK,
        /** A symbolic link, a pipe or a device. */
        SPECIAL
    }

    /** Goes through the members, other than folders, as they are stored. It gives all of them or an error. */
    interface Reader extends Closeable {
        @Nullable
        Item next() throws IOException;

        /** The last member's data, until {@link #next} is called again. The reader closes it. */
        InputStream content() throws IOException;
    }

    /** Adds members to a tar file. */
    interface Writer extends Closeable {
        void add(String name, long size, InputStream content) throws IOException;
    }
}
