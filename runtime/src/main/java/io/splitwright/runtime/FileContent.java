package io.splitwright.runtime;

import java.io.IOException;
import java.io.InputStream;

/**
 * The content of a file of any size, read on demand. A handle that a reader gave crosses the shuffle by reference, so
 * its file must stay as it is until the job ends.
 */
public interface FileContent {
    /** The file's full path, as Hadoop writes it. */
    String location();

    /** The length of the file as it is stored. Content that is decompressed on reading has another length. */
    long size();

    /**
     * Opens a new stream at the first byte, which the caller closes. It fails, rather than ends, if the file no longer
     * has its planned length and time of modification.
     */
    InputStream open() throws IOException;
}
