package io.splitwright.runtime.format.compression;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** One kind of compression, as an engine provides it. */
public interface Codec {
    /** The usual end of its files' names, such as {@code .gz}. */
    String extension();

    /**
     * Decompresses a file from its start, and gives all of its data or an error. A file of no bytes has no data. Closing
     * the result closes {@code file}.
     */
    InputStream open(InputStream file) throws IOException;

    OutputStream create(OutputStream file) throws IOException;

    /** Whether it is the user's own. It may read anything, so it gets every file that bears its extension. */
    default boolean isCustom() {
        return false;
    }

    /** Whether it shares its extension with a command-line tool, but not its format. */
    default boolean isNamesake() {
        return false;
    }

    /** Whether it may be unable to start, so that the {@link ArchiveLibrary} is preferred to it. */
    default boolean isStandIn() {
        return false;
    }

    /** The error for data that ends too soon. */
    static EOFException cutOff() {
        return new EOFException("the compressed file is cut off before its end. Copy or produce it again");
    }
}
