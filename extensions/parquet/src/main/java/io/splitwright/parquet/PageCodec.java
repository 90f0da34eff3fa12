package io.splitwright.parquet;

import com.github.luben.zstd.Zstd;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.sink.OutputCompression;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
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
        ByteBuffer plain = page.toByteBuffer(HeapByteBufferAllocator.getInstance(), unused -> {});
        byte[] bytes = plain.array();
        int from = plain.arrayOffset() + plain.position();
        int length = plain.remaining();
        if (this == GZIP) {
            ByteArrayOutputStream packed = new ByteArrayOutputStream(length / 2);
            try (OutputStream out = new GZIPOutputStream(packed, 8 << 10)) {
                out.write(bytes, from, length);
            }
            return BytesInput.from(packed);
        }
        if (this == ZSTD) {
            return BytesInput.from(Zstd.compress(Arrays.copyOfRange(bytes, from, from + length)));
        }
        byte[] packed = new byte[Snappy.maxCompressedLength(length)];
        return BytesInput.from(packed, 0, Snappy.compress(bytes, from, length, packed, 0));
    }

    @Override
    public CompressionCodecName getCodecName() {
        return this == NONE ? CompressionCodecName.UNCOMPRESSED : CompressionCodecName.valueOf(name());
    }

    @Override
    public void release() {}
}
