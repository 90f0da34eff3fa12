package io.splitwright.runtime.compression;

import io.splitwright.runtime.signature.FileKind;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.DeflateCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.apache.hadoop.io.compress.ZStandardCodec;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** Chooses among a job's codecs. What a file holds counts for more than what its name says. */
public final class Codecs {
    /** They share their extensions with the command-line tools, but not their formats. */
    private static final Set<Class<?>> BLOCK_FORMATS = Set.of(Lz4Codec.class, SnappyCodec.class);

    private static final Set<Class<?>> STREAM_FORMATS =
            Set.of(GzipCodec.class, BZip2Codec.class, DefaultCodec.class, DeflateCodec.class, ZStandardCodec.class);

    private final CompressionCodecFactory factory;

    public Codecs(Configuration conf) {
        factory = new CompressionCodecFactory(conf);
    }

    /** The extension of each of the job's codecs. */
    public static List<String> extensions(Configuration conf) {
        return CompressionCodecFactory.getCodecClasses(conf).stream()
                .map(type -> ReflectionUtils.newInstance(type, conf).getDefaultExtension())
                .toList();
    }

    /** Whether the codec is not Hadoop's own. It may read anything, so it gets every file that bears its extension. */
    public static boolean isCustom(CompressionCodec codec) {
        return !BLOCK_FORMATS.contains(codec.getClass()) && !STREAM_FORMATS.contains(codec.getClass());
    }

    /** The codec that a path asks for, by the codec's extension or another of its kind, such as {@code .gzip}. */
    public @Nullable CompressionCodec forName(String path) {
        CompressionCodec codec = byExtension(path);
        return codec != null ? codec : FileKind.named(path).map(this::forKind).orElse(null);
    }

    /**
     * The codec that reads a file, or null if it is not compressed.
     *
     * @param content the kind that the file was found to be of
     * @throws MissingCodecException if it is compressed in a way that no codec reads
     */
    public @Nullable CompressionCodec forFile(String path, Optional<FileKind> content) throws MissingCodecException {
        CompressionCodec named = byExtension(path);
        if (content.isEmpty()
                || content.get().family() != FileKind.Family.COMPRESSED
                || (named != null && isCustom(named))) {
            return named;
        }
        FileKind kind = content.get();
        CompressionCodec codec = forKind(kind);
        if (codec == null) {
            boolean namesake = kind == FileKind.LZ4 || kind == FileKind.SNAPPY;
            throw new MissingCodecException(
                    "the file is " + kind.description() + ", which none of the job's codecs reads"
                            + (namesake ? " (Hadoop's codec of that name has a format of its own). " : ". ")
                            + kind.advice(),
                    null);
        }
        return codec;
    }

    private @Nullable CompressionCodec forKind(FileKind kind) {
        for (String extension : kind.extensions()) {
            CompressionCodec codec = byExtension("file" + extension);
            if (codec != null && !BLOCK_FORMATS.contains(codec.getClass())) {
                return codec;
            }
        }
        return null;
    }

    private @Nullable CompressionCodec byExtension(String path) {
        String name = "/" + path.substring(path.lastIndexOf('/') + 1);
        CompressionCodec codec = factory.getCodec(new Path(name));
        // Older Hadoop versions do not know A.GZ.
        return codec != null ? codec : factory.getCodec(new Path(name.toLowerCase(Locale.ROOT)));
    }
}
