package io.splitwright.runtime.storage;

import java.io.Closeable;
import java.io.IOException;

/** An open file, as one kind of storage gives it. */
interface ByteSource extends Closeable {
    /** Reads up to {@code length} bytes, which is at least 1. Gives -1 at the end of the file. */
    int read(long position, byte[] buffer, int offset, int length) throws IOException;

    /** Whether the file now ends after exactly {@code length} bytes. */
    boolean hasLength(long length) throws IOException;
}
