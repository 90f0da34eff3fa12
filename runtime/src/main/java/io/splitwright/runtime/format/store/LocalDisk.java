package io.splitwright.runtime.format.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;

/** Translates between locations and the paths of a JDK file system. */
public record LocalDisk(FileSystem fileSystem) {
    public static final LocalDisk DEFAULT = new LocalDisk(FileSystems.getDefault());

    static final String SCHEME = "file:";
    private static final char UNDECODABLE = '\uFFFD';

    /** The JDK's path for {@code location}, which is a qualified {@code file:} path as Hadoop writes it. */
    public Path path(String location) {
        String path = location.substring(SCHEME.length());
        try {
            return fileSystem.getPath(path);
        } catch (InvalidPathException e) {
            // In the POSIX locale, the default in containers, only a URI can spell a name that is not ASCII.
            String escaped = HexFormat.of().withPrefix("%").formatHex(path.getBytes(UTF_8));
            return Path.of(URI.create("file://" + escaped.replace("%2f", "/")));
        }
    }

    /** The reverse of {@link #path}, for an absolute path. */
    public String location(Path path) {
        String text = path.toString().replace(fileSystem.getSeparator(), "/");
        if (text.indexOf(UNDECODABLE) < 0) {
            return SCHEME + text;
        }
        String decoded = path.toUri().getPath();
        return SCHEME + (decoded.endsWith("/") ? decoded.substring(0, decoded.length() - 1) : decoded);
    }

    /** Whether {@code location}, which was made from {@code path}, leads back to it. */
    public boolean spells(String location, Path path) {
        return location.indexOf(UNDECODABLE) < 0 || path(location).equals(path);
    }
}
