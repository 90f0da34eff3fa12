package io.splitwright.runtime.format.compression;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A kind of file whose bytes are not its records. Honest data may start with any magic number, so a file is of a kind
 * only if the structure behind the number is right too, or if its name says the same.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable, and the checks have no state.
public enum FileKind {
    BGZF(
            Family.COMPRESSED,
            "block gzip",
            "\037\213",
            head -> head.has(0, "\037\213\010\004") && head.has(10, "\006\0BC\002\0"),
            ".bgz",
            ".bgzf"),
    GZIP(Family.COMPRESSED, "gzip", "\037\213", Deflate::isGzip, ".gz", ".gzip", ".tgz"),
    BZIP2(Family.COMPRESSED, "bzip2", "BZh", Structures::isBzip2, ".bz2", ".bzip2", ".tbz2", ".tbz"),
    ZLIB(Family.COMPRESSED, "zlib", "x", Deflate::isZlib, ".deflate", ".zlib"),
    ZSTD(Family.COMPRESSED, "zstd", "(\265/\375", Structures::isZstd, ".zst", ".zstd", ".tzst"),
    XZ(Family.COMPRESSED, "xz", "\3757zXZ\0", Structures::isXz, ".xz", ".txz"),
    LZ4(Family.COMPRESSED, "lz4", "\004\"M\030", Structures::isLz4, ".lz4"),
    SNAPPY(Family.COMPRESSED, "Snappy's stream format", "\377\006\0\0", Structures::isSnappy, ".sz", ".snappy"),
    LZMA(Family.COMPRESSED, "lzma", "]", Structures::isLzma, ".lzma"),
    LZIP(Family.COMPRESSED, "lzip", "LZIP", head -> head.has(0, "LZIP\001") && head.at(6) == 0, ".lz"),
    LZOP(Family.COMPRESSED, "lzop", "\211LZO", head -> head.has(0, "\211LZO\0\r\n\032\n"), ".lzo"),
    COMPRESS(Family.COMPRESSED, "Unix compress", "\037\235", Structures::isLzw, ".Z"),
    BROTLI(Family.COMPRESSED, "brotli", "", head -> false, ".br"),
    ZIP(Family.ARCHIVE, "a zip archive", "PK", Structures::isZip, ".zip"),
    TAR(Family.ARCHIVE, "a tar archive", "", Structures::isTar, ".tar"),
    SEVEN_ZIP(Family.ARCHIVE, "a 7z archive", "7z", head -> head.has(0, "7z\274\257'\034\0"), ".7z"),
    RAR(Family.ARCHIVE, "a rar archive", "Rar!", head -> head.has(0, "Rar!\032\007"), ".rar"),
    CPIO(Family.ARCHIVE, "a cpio archive", "", Structures::isCpio, ".cpio"),
    AR(Family.ARCHIVE, "an ar archive", "!<arch>", head -> head.has(0, "!<arch>\n") && head.has(66, "`\n")),
    PARQUET(Family.TABLE, "a Parquet file", "PAR", Structures::isParquet, ".parquet"),
    ORC(Family.TABLE, "an ORC file", "ORC", head -> false, ".orc"),
    AVRO(Family.TABLE, "an Avro file", "Obj", head -> head.has(0, "Obj\001") && head.holds("avro."), ".avro"),
    ARROW(Family.TABLE, "an Arrow file", "ARROW1", head -> head.has(0, "ARROW1\0\0\377\377\377\377"), ".arrow"),
    SEQUENCE_FILE(Family.TABLE, "a Hadoop SequenceFile", "SEQ", Structures::isSequenceFile),
    SQLITE(Family.TABLE, "an SQLite database", "SQLite", head -> head.has(0, "SQLite format 3\0")),
    OFFICE(Family.TABLE, "an Office workbook or document", "", head -> head.has(0, "\320\317\021\340\241\261\032\341"));

    /** How many of a file's first bytes {@link #of} needs. */
    public static final int HEAD_SIZE = 1024;

    private static final List<FileKind> ALL = List.of(values());
    private static final Pattern TAR_NAME =
            Pattern.compile("(?i)\\.(tar(\\.(b?gz|gzip|bz2|zstd?|xz|lz4|lzma))?|tgz|tbz2?|txz|tzst)\\z");

    /** What a kind holds. */
    public enum Family {
        /** One file. */
        COMPRESSED,
        /** Many files. */
        ARCHIVE,
        /** Records in a layout of its own. */
        TABLE
    }

    /** The end of a file. It is asked for only where the start leaves a doubt. */
    @FunctionalInterface
    public interface Tail {
        /** The last {@code count} bytes, or all of a shorter file. */
        byte[] last(int count) throws IOException;
    }

    private final Family family;
    private final String title;
    private final String magic;
    private final Predicate<Head> structure;
    private final List<String> extensions;

    FileKind(Family family, String title, String magic, Predicate<Head> structure, String... extensions) {
        this.family = family;
        this.title = title;
        this.magic = magic;
        this.structure = structure;
        this.extensions = List.of(extensions);
    }

    /**
     * The kind of a stream, or nothing for plain data.
     *
     * @param name its name or path, or the empty string
     * @param start its first {@link #HEAD_SIZE} bytes or more, or all of a shorter one
     */
    public static Optional<FileKind> of(String name, byte[] start) {
        Head head = new Head(start, Math.min(start.length, HEAD_SIZE));
        for (FileKind kind : ALL) {
            if (kind.structure.test(head)) {
                return Optional.of(kind);
            }
        }
        return named(name).filter(kind -> kind.mayStart(head) && !head.isText());
    }

    /** As {@link #of(String, byte[])}, for a file whose end can be read too. Only that tells an unnamed ORC file. */
    public static Optional<FileKind> of(String name, byte[] start, Tail tail) throws IOException {
        Head head = new Head(start, Math.min(start.length, HEAD_SIZE));
        if (head.has(0, "ORC") && new Head(tail.last(5)).has(0, "\003ORC")) {
            return Optional.of(ORC);
        }
        return of(name, start);
    }

    /** The kind that a name's extension claims, in any letter case. */
    public static Optional<FileKind> named(String name) {
        for (FileKind kind : ALL) {
            for (String extension : kind.extensions) {
                if (Suffixes.endsIn(name, extension)) {
                    return Optional.of(kind);
                }
            }
        }
        return Optional.empty();
    }

    /** Whether a name claims a tar file, compressed or not. */
    public static boolean namesTar(String name) {
        return TAR_NAME.matcher(name)
                .region(Math.max(0, name.length() - 9), name.length())
                .find();
    }

    /** Whether a name claims an archive whose members can be read. */
    public static boolean namesArchive(String name) {
        return namesTar(name) || Suffixes.endsIn(name, ".zip");
    }

    public Family family() {
        return family;
    }

    /** The extensions that claim this kind. The first is the usual one. */
    public List<String> extensions() {
        return extensions;
    }

    /** Words that can follow "the file is". */
    public String description() {
        return family == Family.COMPRESSED ? "compressed with " + title : title;
    }

    /** What to do with a file of this kind that cannot be read as it is, without a full stop. */
    public String advice() {
        return switch (family) {
            case COMPRESSED -> "Decompress it first, or compress its data once, with gzip or bzip2";
            case ARCHIVE -> "Unpack it first, or take it as bytes with @WholeFileInput";
            case TABLE -> "Read it with a reader for that format, or export its data, for instance as CSV";
        };
    }

    private boolean mayStart(Head head) {
        // Nothing else would notice that such a file is damaged at its start.
        return this == ZIP
                || this == XZ
                || head.has(0, magic.substring(0, Math.min(magic.length(), head.size())))
                || ((this == ZSTD || this == LZ4) && Structures.isSkippableFrame(head, 0));
    }
}
