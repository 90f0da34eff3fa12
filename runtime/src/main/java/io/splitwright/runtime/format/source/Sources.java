package io.splitwright.runtime.format.source;

import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Quietly;
import java.io.IOException;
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
        Codec codec = codecs.forName(location);
        if (codec == null) {
            return options.whyUncut();
        }
        if (!(codec instanceof BlockCodec)) {
            return Optional.of("a " + codec.extension() + " file can only be decompressed from its start");
        }
        return options.whyUncut()
                .or(() -> options.trueOffsets()
                        ? Optional.of("the format needs offsets from the start of the data, which bzip2 does not keep")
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
            refuse("the file is ", kind.get());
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
                return blocks.openPiece(file, piece, options.trueOffsets());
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
            String location = file.location();
            String innerName = location.substring(0, Math.max(0, location.lastIndexOf('.')));
            boolean named = codecs.forName(location) != null;
            Optional<FileKind> kind = FileKind.of(named ? innerName : "", data.head());
            if (kind.isPresent()) {
                refuse("the file is compressed, and what it holds is ", kind.get());
            }
            return data;
        } catch (IOException | RuntimeException e) {
            Quietly.close(data);
            throw e;
        }
    }

    private void refuse(String subject, FileKind kind) throws IOException {
        if (!framesArchives || kind.family() == FileKind.Family.COMPRESSED) {
            throw new IOException(subject + kind.description() + ", not plain records. " + kind.advice());
        }
    }
}
