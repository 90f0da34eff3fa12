package io.splitwright.runtime.storage;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/**
 * Opens input files, from any thread, and counts the bytes that are read from them. A file is named by its
 * <i>location</i>: its qualified path as {@link Path#toString} writes it, which is far cheaper to make and to keep than
 * a {@code Path}.
 */
public final class InputStorage {
    /** Hadoop's own switch for checksum files. */
    private static final String VERIFY = "fs.file.checksum.verify";

    private final Configuration conf;
    private final Map<String, Store> stores = new ConcurrentHashMap<>();
    private final AtomicLong bytesRead = new AtomicLong();

    public InputStorage(Configuration conf) {
        this.conf = conf;
    }

    /**
     * Opens a file that was planned with this length and time. The range from {@code start} to {@code end} is a hint for the store: reads
     * may go outside it.
     */
    public InputFile open(String location, long length, long modifiedAt, long start, long end) throws StorageException {
        return new InputFile(location, length, modifiedAt, source(location, length, start, end), bytesRead);
    }

    /** Reads a small file into memory, and leaves nothing open. */
    public InputFile load(String location, long length, long modifiedAt) throws IOException {
        return new InputFile(location, length, modifiedAt, source(location, length, 0, length), new AtomicLong())
                .load(bytesRead);
    }

    /** Whether the file is on the local disk, where opening it costs no round trip. */
    public boolean isLocal(String location) throws IOException {
        return store(location) instanceof Local;
    }

    /** The bytes that all files opened here have given so far. */
    public long bytesRead() {
        return bytesRead.get();
    }

    /** Where the path starts in a location, after the scheme and any authority. */
    public static int pathStart(String location) {
        int slash = location.indexOf('/');
        return location.startsWith("//", slash) ? location.indexOf('/', slash + 2) : slash;
    }

    private ByteSource source(String location, long length, long start, long end) throws StorageException {
        try {
            return store(location).open(location, length, start, end);
        } catch (IOException | RuntimeException e) {
            throw InputFile.failure(location, start, e);
        }
    }

    private Store store(String location) throws IOException {
        String root = location.substring(0, pathStart(location));
        Store store = stores.get(root);
        if (store == null) {
            FileSystem fs = new Path(location).getFileSystem(conf);
            store = LocalDisk.isPlain(fs)
                    ? new Local(fs instanceof LocalFileSystem && conf.getBoolean(VERIFY, true), localStatistics())
                    : new Remote(fs);
            stores.put(root, store);
        }
        return store;
    }

    // Deprecated, but it is where MapReduce and Spark look for the bytes that a task has read.
    @SuppressWarnings("deprecation")
    private static FileSystem.Statistics localStatistics() {
        return FileSystem.getStatistics("file", RawLocalFileSystem.class);
    }

    private interface Store {
        ByteSource open(String location, long length, long start, long end) throws IOException;
    }

    private record Local(boolean verifies, FileSystem.Statistics statistics) implements Store {
        @Override
        public ByteSource open(String location, long length, long start, long end) throws IOException {
            return verifies
                    ? VerifiedSource.open(location, statistics)
                    : new LocalSource(LocalDisk.path(location), statistics);
        }
    }

    private record Remote(FileSystem fs) implements Store {
        @Override
        public ByteSource open(String location, long length, long start, long end) throws IOException {
            return new HadoopSource(fs, new Path(location), length, start, end);
        }
    }
}
