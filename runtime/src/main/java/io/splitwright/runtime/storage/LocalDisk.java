package io.splitwright.runtime.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Set;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** Says when a file system is just the local disk, and translates its paths to the JDK's and back. */
public final class LocalDisk {
    private static final String SCHEME = "file:";
    private static final char UNDECODABLE = '\uFFFD';
    // Hive's subclass, which takes over file: on most Spark installations, changes only renaming.
    private static final Set<String> CHECKSUMMED =
            Set.of(LocalFileSystem.class.getName(), "org.apache.hadoop.hive.ql.io.ProxyLocalFileSystem");

    private LocalDisk() {}

    /** Whether the JDK may stand in for {@code fs}. A subclass may do anything, so it is always asked itself. */
    public static boolean isPlain(FileSystem fs) {
        FileSystem raw = CHECKSUMMED.contains(fs.getClass().getName()) ? ((LocalFileSystem) fs).getRaw() : fs;
        return raw.getClass() == RawLocalFileSystem.class && !org.apache.hadoop.fs.Path.WINDOWS;
    }

    /** The JDK's path for {@code location}, which is a qualified {@code file:} path as Hadoop writes it. */
    public static Path path(String location) {
        String path = location.substring(SCHEME.length());
        try {
            return Path.of(path);
        } catch (InvalidPathException e) {
            // In the POSIX locale, the default in containers, only a URI can spell a name that is not ASCII.
            String escaped = HexFormat.of().withPrefix("%").formatHex(path.getBytes(UTF_8));
            return Path.of(URI.create("file://" + escaped.replace("%2f", "/")));
        }
    }

    /** The reverse of {@link #path}, for an absolute path. */
    public static String location(Path path) {
        String text = path.toString();
        if (text.indexOf(UNDECODABLE) < 0) {
            return SCHEME + text;
        }
        String decoded = path.toUri().getPath();
        return SCHEME + (decoded.endsWith("/") ? decoded.substring(0, decoded.length() - 1) : decoded);
    }

    /** Whether {@code location}, which was made from {@code path}, leads back to it. */
    public static boolean spells(String location, Path path) {
        return location.indexOf(UNDECODABLE) < 0 || path(location).equals(path);
    }
}
