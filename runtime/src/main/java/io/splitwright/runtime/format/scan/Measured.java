package io.splitwright.runtime.format.scan;

import java.io.IOException;
import java.util.OptionalLong;

/** A binding whose records follow each other with nothing between them, so that only it can tell where one ends. */
public interface Measured {
    /** The size of the record at the window's position. It reads only the fields that give lengths. */
    long sizeAt(Window in) throws IOException;

    /** The same for the file's header. */
    default long headerSizeAt(Window in) throws IOException {
        return 0;
    }

    /** Takes the header at the window's position, all of which is available. */
    default void decodeHeader(Window in) {}

    /** How many records the file's header promises. */
    default OptionalLong promisedCount() {
        return OptionalLong.empty();
    }
}
