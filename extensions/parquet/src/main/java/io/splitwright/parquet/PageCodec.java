package io.splitwright.parquet;

import com.github.luben.zstd.Zstd;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.sink.OutputCompression;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputCompressor;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.xerial.snappy.Snappy;

/** Compresses pages. The library's own compressors are Hadoop's codecs, which plain Java does not have. */
enum PageCodec implements BytesInputCompressor {
    SNAPPY,
    ZSTD,
    GZIP,
    NONE;

    private static final Setting<PageCodec> SETTING =
            new Setting<>("splitwright.parquet.compression", PageCodec::named);

    private static final Setting<PageCodec> SHARED =
            new Setting<>(OutputCompression.EXTENSION.name(), name -> switch (name) {
                case "gz", "bgz" -> GZIP;
                case "zst" -> ZSTD;
                default ->
                    throw new IllegalArgumentException(
                            "Parquet has no such codec. Use gz or zst, or give Parquet files one of their own with "
                                    + SETTING);
            });

    static PageCodec named(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "snappy" -> SNAPPY;
            case "zstd", "zst" -> ZSTD;
            case "gzip", "gz" -> GZIP;
            case "none" -> NONE;
            default -> throw new IllegalArgumentException("Parquet's codec must be snappy, zstd, gzip or none");
        };
    }

    /** The codec of a job's other part files counts too. */
    PageCodec under(Settings settings) {
        return SETTING.find(settings).or(() -> SHARED.find(settings)).orElse(this);
    }

    @Override
    public BytesInput compress(BytesInput page) throws IOException {
        if (this == NONE) {
            return page;
        }
        ByteArrayOutputStream copy = new ByteArrayOutputStream(Math.toIntExact(page.size()));
        try (OutputStream out = this == GZIP ? new GZIPOutputStream(copy, 8 << 10) : copy) {
            page.writeAllTo(out);
        }
        byte[] bytes = copy.toByteArray();
        return BytesInput.from(this == SNAPPY ? Snappy.compress(bytes) : this == ZSTD ? Zstd.compress(bytes) : bytes);
    }

    @Override
    public CompressionCodecName getCodecName() {
        return this == NONE ? CompressionCodecName.UNCOMPRESSED : CompressionCodecName.valueOf(name());
    }

    @Override
    public void release() {}
}
