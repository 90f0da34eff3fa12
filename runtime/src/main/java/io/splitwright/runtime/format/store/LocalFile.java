package io.splitwright.runtime.format.store;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.function.LongConsumer;

/** A file on the local disk, read through the JDK. */
final class LocalFile implements OpenFile {
    // The JDK reads through a native buffer as large as the request, and keeps it for the thread's life.
    private static final int LARGEST_READ = 256 << 10;

    private final Path file;
    private final FileChannel channel;
    private final LongConsumer bytesRead;

    LocalFile(Path file, LongConsumer bytesRead) throws IOException {
        this.file = file;
        this.channel = FileChannel.open(file);
        this.bytesRead = bytesRead;
    }

    @Override
    public int read(long position, byte[] buffer, int offset, int length) throws IOException {
        int count = channel.read(ByteBuffer.wrap(buffer, offset, Math.min(length, LARGEST_READ)), position);
        if (count > 0) {
            bytesRead.accept(count);
        }
        return count;
    }

    void readFully(long position, byte[] buffer, int length) throws IOException {
        for (int done = 0; done < length; ) {
            int count = read(position + done, buffer, done, length - done);
            if (count < 0) {
                throw new EOFException("the file became shorter while it was read");
            }
            done += count;
        }
    }

    long length() throws IOException {
        return channel.size();
    }

    @Override
    public boolean isAsPlanned(long length, long modifiedAt, boolean atEnd) throws IOException {
        BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
        return now.size() == length && now.lastModifiedTime().toMillis() == modifiedAt;
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
