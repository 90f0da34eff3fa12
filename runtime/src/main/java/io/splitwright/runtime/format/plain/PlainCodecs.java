package io.splitwright.runtime.format.plain;

import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.compression.Gzip;
import io.splitwright.runtime.format.compression.MissingCodecException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The JDK has only gzip. A name that asks for one of Hadoop's codecs is refused, so that it is not taken for plain data. */
final class PlainCodecs extends Codecs {
    private static final List<Codec> ALL = List.of(
            new Gzip(),
            new OfHadoop(".bz2"),
            new OfHadoop(".deflate"),
            new OfHadoop(".snappy"),
            new OfHadoop(".lz4"),
            new OfHadoop(".zst"));

    @Override
    public List<String> extensions() {
        return ALL.stream().map(Codec::extension).toList();
    }

    @Override
    protected @Nullable Codec byExtension(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        return ALL.stream()
                .filter(codec -> lowerCase.endsWith(codec.extension()))
                .findFirst()
                .orElse(null);
    }

    private record OfHadoop(String extension) implements Codec {
        @Override
        public InputStream open(InputStream file) throws IOException {
            throw missing("Decompress it first, or read it in a job");
        }

        @Override
        public OutputStream create(OutputStream file) throws IOException {
            throw missing("Name it .gz, or write it in a job");
        }

        private MissingCodecException missing(String advice) {
            return new MissingCodecException(
                    "the file is compressed as " + extension + ", and plain Java has only gzip. " + advice, null);
        }
    }
}
