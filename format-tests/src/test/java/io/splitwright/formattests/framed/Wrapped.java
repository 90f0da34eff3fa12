package io.splitwright.formattests.framed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;

/** Data as compressors and archivers wrap it. The constants are what the tools of their names make of {@link #ROWS}. */
final class Wrapped {
    static final String ROWS = "id,name\n1,Ada\n";
    static final String XZ =
            "fd377a585a000004e6d6b4460200210116000000742fe5a301000d69642c6e616d650a312c4164610a000000669ec95fb135af9f0001260e081be0041fb6f37d010000000004595a";
    static final String LZMA = "5d00008000ffffffffffffffff00349901858192eab7df98a5885c4ee05a438514fff9396000";
    static final String ZSTD = "28b52ffd045871000069642c6e616d650a312c4164610ad3f88f6e";
    static final String LZ4 = "04224d186440a70e00008069642c6e616d650a312c4164610a00000000746557b9";
    static final String LEGACY_LZ4 = "02214c180f000000e069642c6e616d650a312c4164610a";

    private Wrapped() {}

    static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits);
    }

    /** One byte for each character. */
    static byte[] raw(String bytes) {
        return bytes.getBytes(ISO_8859_1);
    }

    static byte[] utf8(String text) {
        return text.getBytes(UTF_8);
    }

    static byte[] gzip(byte[] data) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        return through(new GZIPOutputStream(file), data, file);
    }

    static byte[] zlib(byte[] data) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        return through(new DeflaterOutputStream(file), data, file);
    }

    /** In blocks of 100 kB. */
    static byte[] bzip2(byte[] data) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        return through(new BZip2CompressorOutputStream(file, 1), data, file);
    }

    static byte[] zip(byte[] data) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ZipOutputStream zip = new ZipOutputStream(file);
        zip.putNextEntry(new ZipEntry("a.csv"));
        return through(zip, data, file);
    }

    static byte[] tar(byte[] data) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(file)) {
            TarArchiveEntry entry = new TarArchiveEntry("a.csv");
            entry.setSize(data.length);
            tar.putArchiveEntry(entry);
            tar.write(data);
            tar.closeArchiveEntry();
        }
        return file.toByteArray();
    }

    private static byte[] through(OutputStream out, byte[] data, ByteArrayOutputStream file) throws IOException {
        try (out) {
            out.write(data);
        }
        return file.toByteArray();
    }
}
