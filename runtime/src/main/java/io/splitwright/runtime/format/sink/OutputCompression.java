package io.splitwright.runtime.format.sink;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.compression.MissingCodec;
import java.util.Optional;

/** The compression of files that nobody names: part files and shards. */
public final class OutputCompression {
    /** The codec's extension, without its dot. */
    public static final Setting<String> EXTENSION = new Setting<>("splitwright.output.compression", text -> text);

    private OutputCompression() {}

    public static Optional<Codec> find(Settings settings, Codecs codecs) {
        return EXTENSION.find(settings).map(named -> {
            Codec codec = codecs.forName("." + named);
            if (codec == null) {
                throw new IllegalArgumentException(
                        "The setting " + EXTENSION + " cannot be \"" + named + "\": use gz, bgz, bz2, zst, xz or lz4");
            }
            // Hadoop's own LZ4 is not what the tool reads.
            return codec.isNamesake() && codec.extension().equals(".lz4") ? new MissingCodec(".lz4") : codec;
        });
    }
}
