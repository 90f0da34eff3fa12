package io.splitwright.runtime.hadoop.output;

import io.splitwright.runtime.format.compression.Codec;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A task's part file. Errors name the file, and after one the task cannot commit. */
public final class OpenPart extends OutputStream {
    private final TaskFiles files;
    private final String name;
    private OutputStream file = OutputStream.nullOutputStream();
    private OutputStream out = file;
    private boolean closed;

    OpenPart(TaskFiles files, String name, @Nullable Codec codec) throws IOException {
        this.files = files;
        this.name = name;
        try {
            files.claim(name);
        } catch (IOException e) {
            throw files.fail(e);
        }
        attempt(() -> {
            file = files.create(name);
            out = codec == null ? file : codec.create(file);
        });
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (closed) {
            files.checkSound();
            throw files.refusal(name, "the writer is closed");
        }
        attempt(() -> out.write(bytes, offset, length));
    }

    /** Ends the file's bytes.  */
    @Override
    public void close() throws IOException {
        if (!closed) {
            attempt(out::close);
            closed = true;
            // Lets go of the compressor, as a task may have thousands of parts.
            file = OutputStream.nullOutputStream();
            out = file;
        }
    }

    void abandon() {

        if (!closed) {
            closed = true;
            IOUtils.cleanupWithLogger(null, out, file);
        }
    }

    private void attempt(TaskFiles.Step step) throws IOException {
        try {
            files.attempt(name, step);
        } catch (IOException e) {
            closed = true;
            IOUtils.cleanupWithLogger(null, out, file);
            throw e;
        }
    }
}
