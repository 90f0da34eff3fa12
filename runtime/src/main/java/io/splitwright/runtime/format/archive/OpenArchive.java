package io.splitwright.runtime.format.archive;

import io.splitwright.runtime.format.compression.ArchiveLibrary;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.source.ArchiveFound;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.Quietly;
import io.splitwright.runtime.format.store.ReadProgress;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** Opens the archive in a file, and leaves that open when it is closed. */
final class OpenArchive {
    private static final int BUFFER_SIZE = 64 << 10;

    private OpenArchive() {}

    static ArchiveLibrary.Reader in(InputFile file, ArchiveFound found, Codecs codecs) throws IOException {
        InputStream data = found.data();
        try {
            ArchiveLibrary library =
                    codecs.library("the file is " + found.kind().description());
            if (found.kind() == FileKind.ZIP) {
                return library.readZip(file.length() == InputFile.UNKNOWN_LENGTH ? copy(file) : new View(file));
            }
            InputStream tar = data != null ? data : Channels.newInputStream(new View(file));
            return library.readTar(new BufferedInputStream(ReadProgress.of(tar), BUFFER_SIZE));
        } catch (IOException | RuntimeException e) {
            Quietly.close(data);
            throw e;
        }
    }

    /** Only the list at its end says what a zip file holds, so a stream waits in a temporary file. */
    private static SeekableByteChannel copy(InputFile stream) throws IOException {
        SeekableByteChannel copy = Files.newByteChannel(
                Files.createTempFile("splitwright-", ".zip"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        try {
            stream.transferTo(Channels.newOutputStream(copy));
            return copy.position(0);
        } catch (IOException | RuntimeException e) {
            Quietly.close(copy);
            throw e;
        }
    }

    /** Buffered, since a zip file's list is read a few bytes at a time. */
    private static final class View implements SeekableByteChannel {
        private final InputFile file;
        private final byte[] buffer = new byte[BUFFER_SIZE];
        private long start;
        private int filled;
        private long position;

        View(InputFile file) {
            this.file = file;
        }

        @Override
        public int read(ByteBuffer into) throws IOException {
            if (position < start || position >= start + filled) {
                start = position;
                filled = 0;
                filled = file.readFully(start, buffer, buffer.length);
                file.seek(Math.min(start + filled, file.length()));
            }
            int at = (int) (position - start);
            int count = Math.min(into.remaining(), filled - at);
            into.put(buffer, at, count);
            position += count;
            return filled == 0 ? -1 : count;
        }

        @Override
        public long position() {
            return position;
        }

        @Override
        public SeekableByteChannel position(long to) {
            position = to;
            return this;
        }

        @Override
        public long size() {
            return file.length();
        }

        @Override
        public int write(ByteBuffer bytes) {
            throw new NonWritableChannelException();
        }

        @Override
        public SeekableByteChannel truncate(long size) {
            throw new NonWritableChannelException();
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void close() {}
    }
}
