package io.splitwright.runtime.format.plain;

import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.compression.Gzip;
import io.splitwright.runtime.format.compression.MissingCodec;
import io.splitwright.runtime.format.source.Bgzf;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The JDK has only gzip. The others are the names of Hadoop's codecs. */
public final class PlainCodecs extends Codecs {
    private static final List<Codec> ALL = List.of(
            new Gzip(),
            new Bgzf(),
            new MissingCodec(".bz2"),
            new MissingCodec(".deflate"),
            new MissingCodec(".snappy"),
            new MissingCodec(".lz4"),
            new MissingCodec(".zst"));

    public PlainCodecs() {}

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
}
