package io.splitwright.runtime.format.compression;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** Checks a magic number, and as much behind it as data that starts alike by chance would not get right. */
final class Structures {
    private static final Pattern CLASS_NAME = Pattern.compile("[\\w$]+(\\.[\\w$]+)+");
    private static final Pattern CPIO_HEADER = Pattern.compile("07070[12]\\p{XDigit}{104}|070707[0-7]{70}");
    private static final Pattern OCTAL = Pattern.compile(" *[0-7]+[ \0]*");
    private static final int TAR_BLOCK = 512;
    private static final int TAR_SUM = 148;
    private static final int TAR_SUM_SIZE = 8;

    private Structures() {}

    static boolean isBzip2(Head head) {
        boolean block = head.has(4, "1AY&SY") && head.at(14) < 7; // The start of an index below 900,000.
        return head.has(0, "BZh") && within(head.at(3), '1', '9') && (block || head.has(4, "\027rE8P\220"));
    }

    static boolean isXz(Head head) {
        if (!head.has(0, "\3757zXZ\0") || head.size() < 12) {
            return false;
        }
        CRC32 flags = new CRC32();
        flags.update(head.bytes(), 6, 2);
        return flags.getValue() == head.number(8, 4);
    }

    static boolean isZstd(Head head) {
        int at = afterSkippableFrames(head);
        int descriptor = head.at(at + 4);
        if (!head.has(at, "(\265/\375") || (descriptor & 0x18) != 0) {
            return false;
        }
        int singleSegment = descriptor >> 5 & 1;
        int dictionarySize = (1 << (descriptor & 3)) >> 1;
        int lengthSize = descriptor >> 6 == 0 ? singleSegment : 1 << (descriptor >> 6);
        long block = head.number(at + 6 - singleSegment + dictionarySize + lengthSize, 3);
        return block > 0 && (block >> 1 & 3) != 3 && block >> 3 <= 128 << 10;
    }

    static boolean isLz4(Head head) {
        int at = afterSkippableFrames(head);
        boolean legacy = head.has(at, "\002!L\030") && within(head.number(at + 4, 4), 1, 9 << 20);
        return legacy
                || (head.has(at, "\004\"M\030")
                        && (head.at(at + 4) & 0xc2) == 0x40
                        && (head.at(at + 5) & 0xcf) == 0x40);
    }

    /** Zstandard and LZ4 share these frames, which hold what other tools add. */
    static boolean isSkippableFrame(Head head, int at) {
        return head.at(at) >> 4 == 5 && head.has(at + 1, "*M\030") && head.number(at + 4, 4) >= 0;
    }

    private static int afterSkippableFrames(Head head) {
        int at = 0;
        while (isSkippableFrame(head, at)) {
            at = (int) Math.min(head.size(), at + 8 + head.number(at + 4, 4));
        }
        return at;
    }

    static boolean isSnappy(Head head) {
        return head.has(0, "\377\006\0\0sNaPpY") || head.has(0, "\202SNAPPY\0");
    }

    /** As tools write it: the usual properties, a dictionary of a power of two, and no length. */
    static boolean isLzma(Head head) {
        return head.has(0, "]\0\0")
                && Long.bitCount(head.number(1, 4)) == 1
                && head.has(5, "\377\377\377\377\377\377\377\377\0");
    }

    /** Each of the first codes, of nine bits, must be known by then, and no pair can come twice. */
    static boolean isLzw(Head head) {
        if (!head.has(0, "\037\235") || !within(head.at(2), 0x89, 0x90)) {
            return false;
        }
        int codes = Math.min(200, (head.size() - 3) * Byte.SIZE / 9);
        Set<Long> pairs = new HashSet<>();
        long previous = -1;
        for (int i = 0; i < codes; i++) {
            long code = head.number(3 + i * 9 / Byte.SIZE, 2) >> (i % Byte.SIZE) & 0x1ff;
            if (code == 256 || code > 256 + i || !pairs.add(previous << 9 | code)) {
                return false;
            }
            previous = code;
        }
        return codes >= 16;
    }

    static boolean isZip(Head head) {
        int at = head.has(0, "PK\007\010") || head.has(0, "PK00") ? 4 : 0;
        boolean member = head.has(at, "PK\003\004")
                && within(head.at(at + 4), 0, 63) // The version.
                && within(head.number(at + 8, 2), 0, 99) // The method.
                && within(head.number(at + 26, 2), 1, 4096) // The length of the name.
                && head.at(at + 30) >= ' ';
        return member || (head.has(0, "PK\005\006\0\0\0\0\0\0\0\0") && head.size() == 22 + head.number(20, 2));
    }

    /** By the header's checksum, since the oldest form has no magic number. */
    static boolean isTar(Head head) {
        int end = TAR_SUM + TAR_SUM_SIZE;
        if (head.size() < TAR_BLOCK || !(head.at(end - 2) == 0 || head.at(end - 1) == 0 || head.has(257, "ustar\0"))) {
            return false;
        }
        long sum = 0;
        for (int i = 0; i < TAR_BLOCK; i++) {
            sum += within(i, TAR_SUM, end - 1) ? ' ' : head.at(i);
        }
        String stored = text(head, TAR_SUM, TAR_SUM_SIZE);
        return OCTAL.matcher(stored).matches() && Long.parseLong(stored.trim(), 8) == sum;
    }

    /** The header is all digits, so only the NUL at the end of the name tells it from a row of them. */
    static boolean isCpio(Head head) {
        if (!head.has(0, "07070")) {
            return false;
        }
        boolean octal = head.at(5) == '7';
        int size = octal ? 76 : 110;
        if (!CPIO_HEADER.matcher(text(head, 0, size)).matches()) {
            return false;
        }
        long name = octal ? Long.parseLong(text(head, 59, 6), 8) : Long.parseLong(text(head, 94, 8), 16);
        return within(name, 2, head.size()) && head.at(size + (int) name - 1) == 0;
    }

    /** A page's header follows or, in a file of no rows, the footer. */
    static boolean isParquet(Head head) {
        return head.has(0, "PAR1\025") && within(head.at(5), 0, 6) && (head.at(6) == 0x15 || head.at(6) == 0x19);
    }

    static boolean isSequenceFile(Head head) {
        return head.has(0, "SEQ\006")
                && head.at(4) > 0
                && CLASS_NAME.matcher(text(head, 5, head.at(4))).matches();
    }

    private static String text(Head head, int from, int count) {
        return new String(head.bytes(), from, Math.min(count, head.size() - from), ISO_8859_1);
    }

    private static boolean within(long value, long least, long most) {
        return value >= least && value <= most;
    }
}
