package io.splitwright.runtime.splittable;

import io.splitwright.runtime.compression.Codecs;
import io.splitwright.runtime.compression.Decompression;
import io.splitwright.runtime.frame.ByteSource;
import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.frame.TranscodedSource;
import io.splitwright.runtime.signature.FileKind;
import io.splitwright.runtime.split.Piece;
import io.splitwright.runtime.storage.InputFile;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.jspecify.annotations.Nullable;

/**
 * Decides how a file's bytes are reached. Planning goes by the name alone; each piece then looks at the file's start,
 * so that all pieces agree on what it is, whatever the planner took it for.
 */
final class Sources {
    private final FrameOptions options;
    private final Codecs codecs;
    private final boolean framesArchives;

    /** {@code framesArchives} says that the layout itself reads archives and other containers. */
    Sources(FrameOptions options, Configuration conf, boolean framesArchives) {
        this.options = options;
        this.codecs = new Codecs(conf);
        this.framesArchives = framesArchives;
    }

    Optional<String> whyNotCut(Path file) {
        CompressionCodec codec = codecs.forName(file.getName());
        if (codec == null) {
            return options.whyUncut();
        }
        if (!Decompression.isBzip2(codec)) {
            return Optional.of("a " + codec.getDefaultExtension() + " file can only be decompressed from its start");
        }
        return options.whyUncut()
                .or(() -> options.trueOffsets()
                        ? Optional.of("the format needs offsets from the start of the data, which bzip2 does not keep")
                        : Optional.empty());
    }

    /** The codec that reads the file, or null for plain data. It refuses any other file. */
    @Nullable
    CompressionCodec codecOf(InputFile file) throws IOException {
        Optional<FileKind> kind = FileKind.of(file.location(), file.head(FileKind.HEAD_SIZE), file::tail);
        CompressionCodec codec = codecs.forFile(file.location(), kind);
        if (kind.isPresent()
                && kind.get().family() != FileKind.Family.COMPRESSED
                && (codec == null || !Codecs.isCustom(codec))) {
            refuse("the file is ", kind.get());
        }
        return codec;
    }

    /**
     * The bytes of a piece, or null if it owns none. A file that can only be read from its start may have been cut, by
     * another planner or for its name: it then belongs to its first piece.
     */
    @Nullable
    ByteSource open(Piece piece, InputFile file, @Nullable CompressionCodec codec) throws IOException {
        if (!options.transcodes()) {
            if (codec == null) {
                return new FileSource(file, piece.start(), piece.end());
            }
            if (Decompression.isBzip2(codec) && !piece.isWholeFile()) {
                decompress(codec, file).close();
                return Bzip2Source.open(file, piece, options.trueOffsets());
            }
        }
        if (!piece.startsFile()) {
            return null;
        }
        ByteSource whole = codec == null ? new FileSource(file, 0, Long.MAX_VALUE) : decompress(codec, file);
        return options.transcodes() ? new TranscodedSource(whole, options.charset()) : whole;
    }

    /** Opens a compressed file, unless what it holds is no plain data either. */
    private StreamSource decompress(CompressionCodec codec, InputFile file) throws IOException {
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
            IOUtils.closeStream(data);
            throw e;
        }
    }

    private void refuse(String subject, FileKind kind) throws IOException {
        if (!framesArchives || kind.family() == FileKind.Family.COMPRESSED) {
            throw new IOException(subject + kind.description() + ", not plain records. " + kind.advice());
        }
    }
}
