package io.splitwright.formattests.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** The local disk under the scheme {@code faulty}, so that it counts as remote, with a hook before each operation. */
public final class FaultyStore extends RawLocalFileSystem {
    private static final AtomicInteger OPEN_STREAMS = new AtomicInteger();
    private static volatile Hook hook = (operation, path) -> {};

    enum Operation {
        CREATE,
        WRITE,
        CLOSE,
        RENAME,
        DELETE
    }

    interface Hook {
        void before(Operation operation, String path) throws IOException;
    }

    /** Registers the store, without faults, and gives its path for {@code local}. */
    static Path mount(Configuration conf, java.nio.file.Path local) {
        conf.setClass("fs.faulty.impl", FaultyStore.class, FileSystem.class);
        OPEN_STREAMS.set(0);
        mend();
        return new Path("faulty", null, local.toString());
    }

    static void hook(Hook next) {
        hook = next;
    }

    static void mend() {
        hook((operation, path) -> {});
    }

    /** Fails one operation on each path that holds {@code part}. */
    static void fail(Operation failing, String part) {
        hook((operation, path) -> {
            if (operation == failing && path.contains(part)) {
                throw new IOException("No space left on device");
            }
        });
    }

    static void assertNothingOutlivedTheTask() {
        assertThat(OPEN_STREAMS).as("open streams").hasValue(0);
        assertThat(Thread.getAllStackTraces().keySet())
                .extracting(Thread::getName)
                .doesNotContain("splitwright-write");
    }

    @Override
    public URI getUri() {
        return URI.create("faulty:///");
    }

    @Override
    public String getScheme() {
        return "faulty";
    }

    @Override
    public void setPermission(Path path, FsPermission permission) {}

    @Override
    public boolean delete(Path path, boolean recursive) throws IOException {
        hook.before(Operation.DELETE, path.toString());
        return super.delete(path, recursive);
    }

    @Override
    public boolean rename(Path from, Path to) throws IOException {
        hook.before(Operation.RENAME, to.toString());
        return super.rename(from, to);
    }

    @Override
    protected OutputStream createOutputStreamWithMode(Path path, boolean append, FsPermission mode) throws IOException {
        hook.before(Operation.CREATE, path.toString());
        OutputStream file = super.createOutputStreamWithMode(path, append, mode);
        OPEN_STREAMS.incrementAndGet();
        return new FilterOutputStream(file) {
            private boolean closed;

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                file.write(bytes, offset, length / 2);
                hook.before(Operation.WRITE, path.toString());
                file.write(bytes, offset + length / 2, length - length / 2);
            }

            @Override
            public void close() throws IOException {
                if (!closed) {
                    closed = true;
                    OPEN_STREAMS.decrementAndGet();
                    file.close();
                    hook.before(Operation.CLOSE, path.toString());
                }
            }
        };
    }
}
