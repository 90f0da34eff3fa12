package io.splitwright.runtime.format.compression;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses among an engine's codecs. What a file holds counts for more than what its name says. */
public abstract class Codecs {
    /** The extension of each codec. */
    public abstract List<String> extensions();

    /** The codec whose own extension a file's name has, in any letter case. */
    protected abstract @Nullable Codec byExtension(String name);

    /** The codec that a path asks for, by the codec's extension or another of its kind, such as {@code .gzip}. */
    public @Nullable Codec forName(String path) {
        Codec codec = byExtension(path.substring(path.lastIndexOf('/') + 1));
        return codec != null ? codec : FileKind.named(path).map(this::forKind).orElse(null);
    }

    /**
     * The codec that reads a file, or null if it is not compressed.
     *
     * @param content the kind that the file was found to be of
     * @throws MissingCodecException if it is compressed in a way that no codec reads
     */
    public @Nullable Codec forFile(String path, Optional<FileKind> content) throws MissingCodecException {
        Codec named = byExtension(path.substring(path.lastIndexOf('/') + 1));
        if (content.isEmpty()
                || content.get().family() != FileKind.Family.COMPRESSED
                || (named != null && named.isCustom())) {
            return named;
        }
        FileKind kind = content.get();
        Codec codec = forKind(kind);
        if (codec == null) {
            Codec other = byExtension("file" + kind.extensions().get(kind == FileKind.SNAPPY ? 1 : 0));
            boolean namesake = other != null && other.isNamesake();
            throw new MissingCodecException(
                    "the file is " + kind.description() + ", which none of the codecs at hand reads"
                            + (namesake ? " (Hadoop's codec of that name has a format of its own). " : ". ")
                            + kind.advice(),
                    null);
        }
        return codec;
    }

    private @Nullable Codec forKind(FileKind kind) {
        for (String extension : kind.extensions()) {
            Codec codec = byExtension("file" + extension);
            if (codec != null && !codec.isNamesake()) {
                return codec;
            }
        }
        return null;
    }
}
