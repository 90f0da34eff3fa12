package io.splitwright.runtime.hadoop.compression;

import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.source.Bgzf;
import io.splitwright.runtime.format.source.BlockCodec;
import io.splitwright.runtime.format.store.InputFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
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

/** A job's codecs. They are loaded only if a file asks for one. */
public final class HadoopCodecs extends Codecs {
    private static final Set<Class<?>> BLOCK_FORMATS = Set.of(Lz4Codec.class, SnappyCodec.class);
    private static final Set<Class<?>> STREAM_FORMATS =
            Set.of(GzipCodec.class, BZip2Codec.class, DefaultCodec.class, DeflateCodec.class, ZStandardCodec.class);

    private final Configuration conf;
    private @Nullable CompressionCodecFactory factory;

    public HadoopCodecs(Configuration conf) {
        this.conf = conf;
    }

    @Override
    public List<String> extensions() {
        return CompressionCodecFactory.getCodecClasses(conf).stream()
                .map(type -> ReflectionUtils.newInstance(type, conf).getDefaultExtension())
                .toList();
    }

    @Override
    protected synchronized @Nullable Codec byExtension(String name) {
        if (factory == null) {
            factory = new CompressionCodecFactory(conf);
        }
        // The slash keeps Hadoop from taking a colon for the end of a scheme.
        CompressionCodec codec = factory.getCodec(new Path("/" + name));
        // Older Hadoop versions do not know A.GZ.
        codec = codec != null ? codec : factory.getCodec(new Path("/" + name.toLowerCase(Locale.ROOT)));
        if (codec == null) {
            return name.toLowerCase(Locale.ROOT).endsWith(Bgzf.EXTENSION) ? new Bgzf() : null;
        }
        return Decompression.isBzip2(codec) ? new Bzip2(codec) : new Adapted(codec);
    }

    /** What writes for a codec that a job names. */
    public Codec forOutput(CompressionCodec named) {
        Codec codec = new Adapted(named);
        return codec.isStandIn() ? Objects.requireNonNullElse(forName(codec.extension()), codec) : codec;
    }

    private static class Adapted implements Codec {
        private final CompressionCodec codec;

        Adapted(CompressionCodec codec) {
            this.codec = codec;
        }

        @Override
        public String extension() {
            return codec.getDefaultExtension();
        }

        @Override
        public InputStream open(InputStream file) throws IOException {
            return Decompression.open(codec, file);
        }

        @Override
        public OutputStream create(OutputStream file) throws IOException {
            try {
                return codec.createOutputStream(file);
            } catch (RuntimeException | LinkageError e) {
                throw Decompression.cannotStart(codec, e);
            }
        }

        @Override
        public boolean isStandIn() {
            return codec.getClass() == ZStandardCodec.class;
        }

        @Override
        public boolean isCustom() {
            return !isNamesake() && !STREAM_FORMATS.contains(codec.getClass());
        }

        @Override
        public boolean isNamesake() {
            return BLOCK_FORMATS.contains(codec.getClass());
        }
    }

    private static final class Bzip2 extends Adapted implements BlockCodec {
        Bzip2(CompressionCodec codec) {
            super(codec);
        }

        @Override
        public Blocks blocks(InputStream file, long position) throws IOException {
            return new Bzip2Blocks(file, position);
        }

        @Override
        public long firstBlock(InputFile file, long from, long to) throws IOException {
            return Bzip2Markers.firstBlock(file, file.length(), from, to);
        }

        @Override
        public long lastBlock(InputFile file, long from, long to) throws IOException {
            return Bzip2Markers.lastBlock(file, file.length(), from, to);
        }
    }
}
