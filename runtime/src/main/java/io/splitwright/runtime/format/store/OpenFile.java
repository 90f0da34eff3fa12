package io.splitwright.runtime.format.store;

import java.io.Closeable;
import java.io.IOException;

/** An open file, as one kind of storage gives it. */
public interface OpenFile extends Closeable {
    /** Reads up to {@code length} bytes, which is at least 1. Gives -1 at the end of the file. */
    int read(long position, byte[] buffer, int offset, int length) throws IOException;

    /**
     * Whether the file still has this length and this time of modification.
     *
     * @param atEnd whether reading has come to that length, so that a look past it is cheap
     */
    boolean isAsPlanned(long length, long modifiedAt, boolean atEnd) throws IOException;
}
