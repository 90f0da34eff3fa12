package io.splitwright.runtime.hadoop.fs;

import static org.apache.hadoop.fs.Options.OpenFileOptions.FS_OPTION_OPENFILE_LENGTH;
import static org.apache.hadoop.fs.Options.OpenFileOptions.FS_OPTION_OPENFILE_READ_POLICY;
import static org.apache.hadoop.fs.Options.OpenFileOptions.FS_OPTION_OPENFILE_SPLIT_END;
import static org.apache.hadoop.fs.Options.OpenFileOptions.FS_OPTION_OPENFILE_SPLIT_START;

import io.splitwright.runtime.format.store.ChecksumMismatch;
import io.splitwright.runtime.format.store.OpenFile;
import java.io.IOException;
import org.apache.hadoop.fs.ChecksumException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FutureDataInputStreamBuilder;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.functional.FutureIO;

/**
 * A file on any Hadoop file system. It seeks and reads on, because the stream's own positioned read makes a new
 * request each time.
 */
public final class HadoopFile implements OpenFile {
    private final FileSystem fs;
    private final Path file;
    private final FSDataInputStream in;
    private long next;

    HadoopFile(FileSystem fs, Path file, FSDataInputStream in) {
        this.fs = fs;
        this.file = file;
        this.in = in;
    }

    static HadoopFile open(FileSystem fs, Path file, long fileLength, long start, long end) throws IOException {
        // Numbers go as text: what opt(String, long) does differs between Hadoop versions.
        FutureDataInputStreamBuilder builder = fs.openFile(file)
                .opt(FS_OPTION_OPENFILE_READ_POLICY, start == 0 && end == fileLength ? "whole-file" : "sequential")
                .opt(FS_OPTION_OPENFILE_SPLIT_START, Long.toString(start))
                .opt(FS_OPTION_OPENFILE_SPLIT_END, Long.toString(end));
        // A store may believe a given length and end the stream there, which would hide that a file has grown.
        if (end < fileLength) {
            builder = builder.opt(FS_OPTION_OPENFILE_LENGTH, Long.toString(fileLength));
        }
        return new HadoopFile(fs, file, FutureIO.awaitFuture(builder.build()));
    }

    @Override
    public int read(long position, byte[] buffer, int offset, int length) throws IOException {
        if (position != next) {
            in.seek(position);
        }
        next = -1; // Unknown, should the read fail.
        int count;
        try {
            count = in.read(buffer, offset, length);
        } catch (ChecksumException e) {
            throw (IOException) new ChecksumMismatch(e.getMessage(), e.getPos()).initCause(e);
        }
        if (count == 0) {
            // A stream should not give 0, but some do. Reading a single byte cannot.
            int single = in.read();
            buffer[offset] = (byte) single;
            count = single < 0 ? -1 : 1;
        }
        next = position + Math.max(count, 0);
        return count;
    }

    @Override
    public boolean isAsPlanned(long length, long modifiedAt, boolean atEnd) throws IOException {
        // The status of an HDFS file that is still being written lags behind its bytes.
        return isAsPlanned(fs.getFileStatus(file), length, modifiedAt) && (!atEnd || endsAt(length));
    }

    static boolean isAsPlanned(FileStatus now, long length, long modifiedAt) {
        return now.getLen() == length && isSameTime(now.getModificationTime(), modifiedAt);
    }

    /** An object store may list milliseconds, but give whole seconds for a single file. */
    private static boolean isSameTime(long one, long other) {
        return one == other || ((one % 1000 == 0 || other % 1000 == 0) && Math.abs(one - other) < 1000);
    }

    private boolean endsAt(long length) throws IOException {
        byte[] probe = new byte[1];
        boolean reached = length == 0 || next == length || read(length - 1, probe, 0, 1) > 0;
        return reached && read(length, probe, 0, 1) < 0;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
