package io.splitwright.runtime.hadoop.fs;

import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.Entry;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.LocalDisk;
import io.splitwright.runtime.format.store.LocalStore;
import io.splitwright.runtime.format.store.OpenFile;
import io.splitwright.runtime.format.store.Store;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** Finds the {@link Store} behind a path. Only here is it decided whether the JDK stands in for Hadoop. Thread-safe. */
public final class Stores implements InputStorage.Opener {
    /** Hadoop's own switch for checksum files. */
    private static final String VERIFY = "fs.file.checksum.verify";

    // Hive's subclass, which takes over file: on most Spark installations, changes only renaming.
    private static final Set<String> CHECKSUMMED =
            Set.of(LocalFileSystem.class.getName(), "org.apache.hadoop.hive.ql.io.ProxyLocalFileSystem");

    private final Configuration conf;
    private final Map<String, Store> byRoot = new ConcurrentHashMap<>();

    public Stores(Configuration conf) {
        this.conf = conf;
    }

    public static Store of(FileSystem fs, Configuration conf) {
        // A subclass may do anything, so it is always asked itself.
        FileSystem raw = CHECKSUMMED.contains(fs.getClass().getName()) ? ((LocalFileSystem) fs).getRaw() : fs;
        if (raw.getClass() != RawLocalFileSystem.class || Path.WINDOWS) {
            return new HadoopStore(fs);
        }
        return new LocalStore(
                LocalDisk.DEFAULT,
                new LocalStore.Traits(
                        fs.getDefaultBlockSize(fs.getWorkingDirectory()),
                        FsPermission.getUMask(conf).toShort(),
                        fs instanceof LocalFileSystem && conf.getBoolean(VERIFY, true),
                        statistics("file", RawLocalFileSystem.class)::incrementBytesRead));
    }

    // Deprecated, but it is where MapReduce and Spark look for the bytes that a task has read.
    @SuppressWarnings("deprecation")
    static FileSystem.Statistics statistics(String scheme, Class<? extends FileSystem> type) {
        return FileSystem.getStatistics(scheme, type);
    }

    public static Directory directory(Path path, Configuration conf) throws IOException {
        return directory(path, conf, OptionalInt.empty());
    }

    /** With {@code umask} in place of Hadoop's. */
    public static Directory directory(Path path, Configuration conf, OptionalInt umask) throws IOException {
        FileSystem fs = path.getFileSystem(conf);
        return new GatedDirectory(of(fs, conf).directory(fs.makeQualified(path).toString(), umask));
    }

    /** The store of a location. */
    public Store at(String location) throws IOException {
        String root = location.substring(0, InputStorage.pathStart(location));
        Store store = byRoot.get(root);
        if (store == null) {
            store = of(new Path(location).getFileSystem(conf), conf);
            byRoot.put(root, store);
        }
        return store;
    }

    @Override
    public Optional<Entry> find(String location) throws IOException {
        return at(location).find(location);
    }

    @Override
    public OpenFile open(String location, long length, long start, long end) throws IOException {
        return at(location).open(location, length, start, end);
    }

    /** The location with every link resolved; none if nothing is there. */
    public static Optional<String> identity(Path path, Configuration conf) throws IOException {
        FileSystem fs = path.getFileSystem(conf);
        return of(fs, conf).find(fs.makeQualified(path).toString()).map(Entry::identity);
    }
}
