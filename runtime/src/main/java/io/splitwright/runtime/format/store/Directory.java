package io.splitwright.runtime.format.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/**
 * A directory to write in, which need not exist yet. Names are relative paths with {@code /}, never parsed as URIs; the
 * empty name is the directory itself. Several threads may share one.
 */
public interface Directory {
    /** What a name stands for. */
    enum Kind {
        ABSENT,
        FILE,
        DIRECTORY
    }

    /** The name of {@code child} in the directory named {@code parent}. */
    static String join(String parent, String child) {
        return parent.isEmpty() ? child : parent + "/" + child;
    }

    /** Whether calls go straight to a local disk: they are quick, and Hadoop's statistics do not see them. */
    boolean isLocal();

    /** Creates a file that does not exist, and its parents. The stream may have no buffer. */
    OutputStream create(String name) throws IOException;

    InputStream open(String name) throws IOException;

    void makeDirectories(String name) throws IOException;

    Kind kind(String name) throws IOException;

    default boolean has(String name) throws IOException {
        return kind(name) != Kind.ABSENT;
    }

    /** The names in a directory, without their parents; none if it does not exist. */
    List<String> list(String name) throws IOException;

    /** Renames a file or a directory. {@code to} should be absent, and its parent must exist. */
    void move(String from, String to) throws IOException;

    /** As {@link #move}, but does nothing and gives false if {@code to} exists. */
    boolean moveIfFree(String from, String to) throws IOException;

    /** Deletes a file with its checksum, or a directory with all that it holds, if there is one. */
    void delete(String name) throws IOException;

    /** Deletes a directory if it holds nothing, even while others put things in it. */
    void deleteIfEmpty(String name) throws IOException;
}
