package io.splitwright.runtime.format.compression;

import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Chooses among an engine's codecs. What a file holds counts for more than what its name says. */
public abstract class Codecs {
    private final @Nullable ClassLoader loader = Thread.currentThread().getContextClassLoader();
    private @Nullable ArchiveLibrary library;
    private boolean searched;

    /** The extension of each codec. */
    public abstract List<String> extensions();

    /** The codec whose own extension a file's name has, in any letter case. */
    protected abstract @Nullable Codec byExtension(String name);

    /** The codec that a path asks for, by the codec's extension or another of its kind, such as {@code .gzip}. */
    public @Nullable Codec forName(String path) {
        Codec codec = byExtension(path.substring(path.lastIndexOf('/') + 1));
        if (codec != null && !codec.isStandIn() && !codec.isNamesake()) {
            return codec;
        }
        Optional<FileKind> kind = FileKind.named(path);
        return kind.map(this::forKind)
                .or(() -> Optional.ofNullable(codec))
                .or(() -> kind.filter(ArchiveLibrary.CODECS::contains)
                        .map(each -> new MissingCodec(each.extensions().get(0))))
                .orElse(null);
    }

    /** Takes what needs it, in words that can start a sentence. */
    public ArchiveLibrary library(String subject) throws MissingCodecException {
        return findLibrary().orElseThrow(() -> new MissingCodecException(subject + ". " + ArchiveLibrary.ADVICE, null));
    }

    private synchronized Optional<ArchiveLibrary> findLibrary() {
        if (!searched) {
            library =
                    ServiceLoader.load(ArchiveLibrary.class, loader).findFirst().orElse(null);
            searched = true;
        }
        return Optional.ofNullable(library);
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
            return named != null && named.isStandIn() ? forName(path) : named;
        }
        FileKind kind = content.get();
        Codec codec = forKind(kind);
        if (codec == null) {
            Codec other = byExtension("file" + kind.extensions().get(kind == FileKind.SNAPPY ? 1 : 0));
            boolean namesake = other != null && other.isNamesake();
            throw new MissingCodecException(
                    "the file is " + kind.description() + ", which none of the codecs at hand reads"
                            + (namesake ? " (Hadoop's codec of that name has a format of its own). " : ". ")
                            + (ArchiveLibrary.CODECS.contains(kind) ? ArchiveLibrary.ADVICE : kind.advice()),
                    null);
        }
        return codec;
    }

    private @Nullable Codec forKind(FileKind kind) {
        Codec own = kind.extensions().stream()
                .map(extension -> byExtension("file" + extension))
                .filter(codec -> codec != null && !codec.isNamesake())
                .findFirst()
                .orElse(null);
        return (own == null || own.isStandIn()) && ArchiveLibrary.CODECS.contains(kind)
                ? findLibrary().map(found -> found.codec(kind)).orElse(own)
                : own;
    }
}
