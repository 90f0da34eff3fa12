package io.splitwright.runtime.format.compression;

import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Tells gzip and zlib, whose magic numbers are short, by decompressing their start. */
final class Deflate {
    private static final int HAS_CHECKSUM = 2;
    private static final int HAS_EXTRA = 4;
    private static final int HAS_NAME = 8;
    private static final int HAS_COMMENT = 16;
    private static final int RESERVED_FLAGS = 0xe0;
    private static final int FIXED_CODES = 1;

    private enum Trial {
        FAILS,
        ENDS,
        GOES_ON
    }

    private Deflate() {}

    static boolean isGzip(Head head) {
        int flags = head.at(3);
        if (!head.has(0, "\037\213\010") || (flags & RESERVED_FLAGS) != 0) {
            return false;
        }
        int at = 10;
        if ((flags & HAS_EXTRA) != 0) {
            at += 2 + (int) head.number(at, 2);
        }
        at = (flags & HAS_NAME) != 0 ? afterText(head, at) : at;
        at = (flags & HAS_COMMENT) != 0 ? afterText(head, at) : at;
        at += (flags & HAS_CHECKSUM) != 0 ? 2 : 0;
        if (at >= head.size()) {
            // Only a long header is in sight, so its level and its operating system must do.
            return head.size() == FileKind.HEAD_SIZE
                    && (head.at(8) & ~6) == 0
                    && (head.at(9) < 14 || head.at(9) == 255);
        }
        return inflate(head, at, true) != Trial.FAILS;
    }

    static boolean isZlib(Head head) {
        if (head.at(0) != 'x' || (head.at(0) << Byte.SIZE | head.at(1)) % 31 != 0) {
            return false;
        }
        Trial trial = inflate(head, 0, false);
        // Much text is valid under the fixed codes, but a stream that starts with them is short.
        return trial == Trial.ENDS || (trial == Trial.GOES_ON && (head.at(2) >> 1 & 3) != FIXED_CODES);
    }

    private static int afterText(Head head, int from) {
        int at = from;
        while (head.at(at) > 0) {
            at++;
        }
        return at + 1;
    }

    private static Trial inflate(Head head, int from, boolean bare) {
        Inflater inflater = new Inflater(bare);
        try {
            inflater.setInput(head.bytes(), from, head.size() - from);
            byte[] unwanted = new byte[4096];
            int count;
            do {
                count = inflater.inflate(unwanted);
            } while (count > 0);
            return inflater.finished() ? Trial.ENDS : inflater.getBytesWritten() > 0 ? Trial.GOES_ON : Trial.FAILS;
        } catch (DataFormatException e) {
            return Trial.FAILS;
        } finally {
            inflater.end();
        }
    }
}
