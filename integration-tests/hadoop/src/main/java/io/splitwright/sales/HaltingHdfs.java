package io.splitwright.sales;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.util.Progressable;

/** Kills an attempt midway in a job that knows nothing of it: its JVM halts, so nothing is closed or cleaned up. */
public final class HaltingHdfs extends DistributedFileSystem {
    /** The first attempt at the first map, and at the first reduce, halts once it has created so many files. */
    public static final String AFTER_FILES = "sales.halt.after.files";

    private static final AtomicInteger CREATED = new AtomicInteger();

    public HaltingHdfs() {}

    @Override
    public FSDataOutputStream create(
            Path file,
            FsPermission permission,
            boolean overwrite,
            int bufferSize,
            short replication,
            long blockSize,
            Progressable progress)
            throws IOException {
        FSDataOutputStream out =
                super.create(file, permission, overwrite, bufferSize, replication, blockSize, progress);
        if (file.toString().matches(".*/_temporary/attempt_\\w+_000000_0/.*")
                && CREATED.incrementAndGet() == getConf().getInt(AFTER_FILES, 0)) {
            Runtime.getRuntime().halt(1);
        }
        return out;
    }
}
