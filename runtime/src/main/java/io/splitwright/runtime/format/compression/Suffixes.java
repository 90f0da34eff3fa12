package io.splitwright.runtime.format.compression;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The extensions that wrapping a file adds to its name, as in {@code a.csv.gz}. */
public final class Suffixes {
    private final List<String> suffixes;

    /** Takes the families whose extensions count, and those of further codecs. */
    public Suffixes(Set<FileKind.Family> families, Collection<String> further) {
        Stream<String> known = Stream.of(FileKind.values())
                // A name such as example.com.br is far more common than a file of brotli.
                .filter(kind -> families.contains(kind.family()) && kind != FileKind.BROTLI)
                .flatMap(kind -> kind.extensions().stream());
        this.suffixes = Stream.concat(known, further.stream())
                .filter(suffix -> !suffix.isEmpty())
                .distinct()
                .toList();
    }

    /** The path without its last extension, if that is one of these, and else the path itself. */
    public String removeOne(String path) {
        for (String suffix : suffixes) {
            int end = path.length() - suffix.length();
            if (end > 0 && endsIn(path, suffix) && path.charAt(end - 1) != '/') {
                return path.substring(0, end);
            }
        }
        return path;
    }

    /** The path of the innermost file. */
    public String removeAll(String path) {
        String inner = removeOne(path);
        return inner.length() == path.length() ? path : removeAll(inner);
    }

    static boolean endsIn(String name, String suffix) {
        return name.regionMatches(true, name.length() - suffix.length(), suffix, 0, suffix.length());
    }
}
