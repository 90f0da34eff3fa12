package io.splitwright.runtime.format.source;

import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.OpenFile;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Quietly;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides how a file's bytes are reached. Planning goes by the name alone; each piece then looks at the file's start,
 * so that all pieces agree on what it is, whatever the planner took it for.
 */
public final class Sources {
    private final FileShape options;
    private final Codecs codecs;
    private final boolean framesArchives;

    /** {@code framesArchives} says that the layout itself reads archives and other containers. */
    public Sources(FileShape options, Codecs codecs, boolean framesArchives) {
        this.options = options;
        this.codecs = codecs;
        this.framesArchives = framesArchives;
    }

    public Optional<String> whyNotCut(String location) {
        if (FileKind.namesArchive(location)) {
            return Optional.of("an archive is read from its start");
        }
        Codec codec = codecs.forName(location);
        if (codec == null) {
            return options.whyUncut();
        }
        if (!(codec instanceof BlockCodec)) {
            return Optional.of("a " + codec.extension() + " file can only be decompressed from its start");
        }
        return options.whyUncut()
                .or(() -> options.trueOffsets()
                        ? Optional.of(
                                "the format needs offsets from the start of the data, which bzip2 and block gzip do not keep")
                        : Optional.empty());
    }

    /** The codec that reads the file, or null for plain data. It refuses any other file. */
    @Nullable
    public Codec codecOf(InputFile file) throws IOException {
        Optional<FileKind> kind = FileKind.of(file.location(), file.head(FileKind.HEAD_SIZE), file::tail);
        Codec codec = codecs.forFile(file.location(), kind);
        if (kind.isPresent()
                && kind.get().family() != FileKind.Family.COMPRESSED
                && (codec == null || !codec.isCustom())) {
            refuse("the file is ", kind.get(), null);
        }
        return codec;
    }

    /**
     * The bytes of a piece, or null if it owns none. A file that can only be read from its start may have been cut, by
     * another planner or for its name: it then belongs to its first piece.
     */
    @Nullable
    public ByteSource open(Piece piece, InputFile file, @Nullable Codec codec) throws IOException {
        if (!options.transcodes()) {
            if (codec == null) {
                return new FileSource(file, piece.start(), piece.end());
            }
            if (codec instanceof BlockCodec blocks && !piece.isWholeFile()) {
                decompress(codec, file).close();
                return BlockSource.open(blocks, file, piece, options.trueOffsets());
            }
        }
        if (!piece.startsFile()) {
            return null;
        }
        ByteSource whole = codec == null ? new FileSource(file, 0, Long.MAX_VALUE) : decompress(codec, file);
        return options.transcodes() ? new TranscodedSource(whole, options.charset()) : whole;
    }

    /** Opens a compressed file, unless what it holds is no plain data either. */
    private StreamSource decompress(Codec codec, InputFile file) throws IOException {
        StreamSource data = new StreamSource(codec, file);
        try {
            Optional<FileKind> kind = kindWithin(file.location(), data, codecs);
            if (kind.isPresent()) {
                refuse("the file is compressed, and what it holds is ", kind.get(), data.stream());
            }
            return data;
        } catch (ArchiveFound e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            Quietly.close(data);
            throw e;
        }
    }

    private static Optional<FileKind> kindWithin(String location, StreamSource data, Codecs codecs) throws IOException {
        String innerName =
                codecs.forName(location) == null ? "" : location.substring(0, Math.max(0, location.lastIndexOf('.')));
        return FileKind.of(FileKind.namesTar(location) ? ".tar" : innerName, data.head());
    }

    private void refuse(String subject, FileKind kind, @Nullable InputStream data) throws IOException {
        if (!framesArchives || kind.family() == FileKind.Family.COMPRESSED) {
            String message = subject + kind.description() + ", not plain records. " + kind.advice();
            throw hasMembers(kind, data != null) ? new ArchiveFound(message, kind, data) : new IOException(message);
        }
    }

    /** A zip file is read from its end, so it cannot be compressed. */
    private static boolean hasMembers(FileKind kind, boolean compressed) {
        return kind == FileKind.TAR || (kind == FileKind.ZIP && !compressed);
    }

    /** Looks at a file that has to be an archive. */
    public static ArchiveFound archiveIn(InputFile file, Codecs codecs) throws IOException {
        Optional<FileKind> kind = FileKind.of(file.location(), file.head(FileKind.HEAD_SIZE));
        Codec codec = codecs.forFile(file.location(), kind);
        StreamSource data = codec == null ? null : new StreamSource(codec, file);
        try {
            FileKind found = (data == null ? kind : kindWithin(file.location(), data, codecs))
                    .filter(each -> hasMembers(each, data != null))
                    .orElseThrow(() ->
                            new IOException("it is no zip or tar file, or is damaged. Copy it again, or rename it"));
            return new ArchiveFound(found.description(), found, data == null ? null : data.stream());
        } catch (IOException | RuntimeException e) {
            Quietly.close(data);
            throw e;
        }
    }

    /** The name to plan a file by. Most block gzip is named {@code .gz}, so the start of such a file is looked at. */
    public static String planningName(String location, InputStorage.Opener store) {
        if (FileKind.named(location).orElse(null) != FileKind.GZIP || FileKind.namesTar(location)) {
            return location;
        }
        byte[] header = new byte[Bgzf.HEADER];
        try (OpenFile file = store.open(location, header.length, 0, header.length)) {
            file.read(0, header, 0, header.length);
        } catch (IOException | RuntimeException e) {
            return location; // Its task will say what is wrong.
        }
        return Bgzf.blockSize(header, 0) < 0 ? location : location + Bgzf.EXTENSION;
    }
}
