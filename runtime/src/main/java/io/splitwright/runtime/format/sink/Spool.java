package io.splitwright.runtime.format.sink;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A temporary file for records that must wait for their header. It is gone once closed, or when the JVM ends. */
final class Spool extends OutputStream {
    private final Path path;
    private final FileChannel channel;
    private final OutputStream out;

    Spool() throws IOException {
        path = Files.createTempFile("splitwright-", ".spool");
        channel = FileChannel.open(
                path, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
        out = Channels.newOutputStream(channel);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            throw new IOException(
                    "Cannot hold records back in " + path + " until their header is known: " + e.getMessage()
                            + ". Make room there, or set java.io.tmpdir to another directory.",
                    e);
        }
    }

    void copyTo(OutputStream target) throws IOException {
        Channels.newInputStream(channel.position(0)).transferTo(target);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
