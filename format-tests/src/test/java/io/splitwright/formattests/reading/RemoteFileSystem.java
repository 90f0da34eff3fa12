package io.splitwright.formattests.reading;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.impl.OpenFileParameters;

/** The local disk under another scheme, with faults to order and an account of its streams. */
public final class RemoteFileSystem extends RawLocalFileSystem {
    static final URI ROOT = URI.create("remote:///");

    final AtomicInteger opened = new AtomicInteger();
    final AtomicInteger stillOpen = new AtomicInteger();
    final Map<String, Configuration> hints = new ConcurrentHashMap<>();
    volatile boolean shortReads;
    volatile String failsToRead = "";
    volatile String failsToClose = "";
    /** Each open waits until this many have begun. */
    volatile CountDownLatch together = new CountDownLatch(0);

    RemoteFileSystem reset() {
        opened.set(0);
        stillOpen.set(0);
        hints.clear();
        shortReads = false;
        failsToRead = "";
        failsToClose = "";
        together = new CountDownLatch(0);
        return this;
    }

    @Override
    public URI getUri() {
        return ROOT;
    }

    /** A plain status, because the local one starts a process to find its permissions. */
    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        FileStatus local = super.getFileStatus(path);
        return new FileStatus(
                local.getLen(),
                local.isDirectory(),
                1,
                local.getBlockSize(),
                local.getModificationTime(),
                local.getPath());
    }

    @Override
    protected CompletableFuture<FSDataInputStream> openFileWithOptions(Path path, OpenFileParameters parameters)
            throws IOException {
        hints.put(path.getName(), parameters.getOptions());
        return super.openFileWithOptions(path, parameters);
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        opened.incrementAndGet();
        together.countDown();
        try {
            if (!together.await(1, TimeUnit.MINUTES)) {
                throw new IOException("no other file was opened meanwhile");
            }
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
        return new FSDataInputStream(new Faulty(super.open(path, bufferSize), path.getName()));
    }

    private final class Faulty extends FSInputStream {
        private final FSDataInputStream in;
        private final String name;
        private int calls;

        Faulty(FSDataInputStream in, String name) {
            this.in = in;
            this.name = name;
            stillOpen.incrementAndGet();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            if (name.equals(failsToRead)) {
                throw new IOException("connection reset");
            }
            return in.read(buffer, offset, shortReads ? Math.min(length, calls++ % 4) : length);
        }

        @Override
        public int read() throws IOException {
            return in.read();
        }

        @Override
        public void seek(long position) throws IOException {
            in.seek(position);
        }

        @Override
        public long getPos() throws IOException {
            return in.getPos();
        }

        @Override
        public boolean seekToNewSource(long position) {
            return false;
        }

        @Override
        public void close() throws IOException {
            stillOpen.decrementAndGet();
            in.close();
            if (name.equals(failsToClose)) {
                throw new IOException("close timed out");
            }
        }
    }
}
