package io.splitwright.benchmarks.smallfiles;

import java.util.zip.CRC32;

/**
 * What reading some files comes to, in any order.
 *
 * @param crcSum the sum of the CRC-32 of each file's bytes
 */
public record Tally(long files, long crcSum) {
    static final Tally NONE = new Tally(0, 0);

    Tally plus(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return new Tally(files + 1, crcSum + crc.getValue());
    }
}
