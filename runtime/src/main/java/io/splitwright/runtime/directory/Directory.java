package io.splitwright.runtime.directory;

import io.splitwright.runtime.storage.LocalDisk;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/**
 * A directory to write in, which need not exist yet. Names are relative paths with {@code /}, never parsed as URIs; the
 * empty name is the directory itself. Several threads may share one.
 */
public sealed interface Directory permits LocalDirectory, HadoopDirectory, GatedDirectory {
    /** What a name stands for. */
    enum Kind {
        ABSENT,
        FILE,
        DIRECTORY
    }

    static Directory at(Path path, Configuration conf) throws IOException {
        return at(path, conf, null);
    }

    /** With {@code umask} in place of Hadoop's, for the directory and all that is made in it, but not its parents. */
    static Directory at(Path path, Configuration conf, @Nullable FsPermission umask) throws IOException {
        FileSystem fs = path.getFileSystem(conf);
        Path root = fs.makeQualified(path);
        return new GatedDirectory(
                LocalDisk.isPlain(fs)
                        ? new LocalDirectory(root.toString(), conf, umask)
                        : new HadoopDirectory(fs, root, umask));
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
}
