package io.splitwright.image;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.plugins.jpeg.JPEGHuffmanTable;

/** Finds where a JPEG's coded pixels end, which nothing but their Huffman codes tells. It computes no pixel. */
final class JpegScans {
    private static final int PROGRESSIVE = 0xc2;
    private static final int LOSSLESS = 0xc3;
    private static final int TABLES = 0xc4;
    private static final int LAST_FRAME = 0xcf;
    private static final int RESTART_INTERVAL = 0xdd;
    private static final int LAST = 63;

    private final ByteBuffer file;
    /** Four for DC, then four for AC. A film's frame leaves out those of the standard. */
    private final Table[] tables = new Table[8];

    private final List<Component> components = new ArrayList<>();
    private Size size = new Size(0, 0);
    private int process;
    private int interval;
    private int current;
    private int bitsLeft;
    private int emptyBlocks;

    private static final class Table {
        final short[] counts;
        final short[] symbols;

        Table(JPEGHuffmanTable table) {
            counts = table.getLengths();
            symbols = table.getValues();
        }
    }

    private static final class Component {
        int id;
        int across;
        int down;
        /** For each block of a progressive image, a bit for each coefficient that is not zero so far. */
        long[] known = {};
    }

    JpegScans(ByteBuffer file) {
        this.file = file;
        tables[0] = new Table(JPEGHuffmanTable.StdDCLuminance);
        tables[1] = new Table(JPEGHuffmanTable.StdDCChrominance);
        tables[4] = new Table(JPEGHuffmanTable.StdACLuminance);
        tables[5] = new Table(JPEGHuffmanTable.StdACChrominance);
    }

    /** Takes each segment, in the file's order. */
    void note(int marker, ByteBuffer body) {
        if (marker == TABLES) {
            while (body.hasRemaining()) {
                int slot = body.get();
                short[] counts = unsigned(body, 16);
                int symbols = 0;
                for (short count : counts) {
                    symbols += count;
                }
                tables[(slot >> 4) * 4 + (slot & 3)] = new Table(new JPEGHuffmanTable(counts, unsigned(body, symbols)));
            }
        } else if (marker == RESTART_INTERVAL) {
            interval = body.getChar();
        } else if (marker <= LAST_FRAME) {
            if (marker > LOSSLESS || process != 0) {
                throw Failures.inseparable(ImageFormat.JPEG, "is arithmetic or hierarchical, which hides its end");
            }
            process = marker;
            size = new Size(body.getChar(3), body.getChar(1));
            for (int i = 0; i < body.get(5); i++) {
                Component component = new Component();
                component.id = body.get(6 + 3 * i);
                component.across = body.get(7 + 3 * i) >> 4 & 15;
                component.down = body.get(7 + 3 * i) & 15;
                components.add(component);
            }
        }
    }

    /** Copies the coded data that follows this header of a scan, and nothing between or after its intervals. */
    void copy(byte[] header, ByteArrayOutputStream copy) {
        List<Component> scanned = new ArrayList<>();
        for (int i = 0; i < header[0]; i++) {
            int id = header[1 + 2 * i];
            scanned.add(components.stream()
                    .filter(each -> each.id == id && !scanned.contains(each))
                    .findFirst()
                    .orElseThrow());
        }
        boolean alone = scanned.size() == 1;
        int units = units(alone ? scanned.get(0).across : 1, alone ? scanned.get(0).down : 1);
        if (process == PROGRESSIVE && alone && scanned.get(0).known.length == 0) {
            scanned.get(0).known = new long[units];
        }
        for (int unit = 0; unit < units; ) {
            int start = file.position();
            bitsLeft = 0;
            emptyBlocks = 0;
            for (int end = interval == 0 ? units : Math.min(units, unit + interval); unit < end; unit++) {
                for (int i = 0; i < scanned.size(); i++) {
                    Component component = scanned.get(i);
                    for (int blocks = alone ? 1 : component.across * component.down; blocks > 0; blocks--) {
                        passBlock(header, header[2 + 2 * i], component.known, unit);
                    }
                }
            }
            copy.write(file.array(), file.arrayOffset() + start, file.position() - start);
            if (unit < units) {
                copy.write(0xff);
                copy.write(nextRestart());
            }
        }
    }

    private int units(int across, int down) {
        int side = process == LOSSLESS ? 1 : 8;
        int wide =
                side * components.stream().mapToInt(each -> each.across).max().orElseThrow();
        int high = side * components.stream().mapToInt(each -> each.down).max().orElseThrow();
        return Math.multiplyExact((size.width() * across + wide - 1) / wide, (size.height() * down + high - 1) / high);
    }

    private void passBlock(byte[] header, int slots, long[] known, int block) {
        int first = process == PROGRESSIVE ? header[1 + 2 * header[0]] : 0;
        boolean refines = process == PROGRESSIVE && (header[3 + 2 * header[0]] & 0xf0) != 0;
        Table ac = tables[4 + (slots & 3)];
        if (first > 0) {
            known[block] = passBand(ac, first, header[2 + 2 * header[0]], refines, known[block]);
            return;
        }
        bits(refines ? 1 : symbol(tables[slots >> 4 & 3]) & 15);
        if (process < PROGRESSIVE) {
            passBand(ac, 1, LAST, false, 0);
        }
    }

    /** Gives the coefficients that are not zero afterwards. A scan that refines has one more bit for each older one. */
    private long passBand(Table table, int first, int last, boolean refines, long before) {
        long older = refines ? before : 0;
        long after = before;
        int at = first;
        for (; at <= last && emptyBlocks == 0; at++) {
            int symbol = symbol(table);
            int zeros = symbol >> 4;
            int length = symbol & 15;
            if (length == 0 && zeros < 15) {
                emptyBlocks = process == PROGRESSIVE ? (1 << zeros) + bits(zeros) : 1;
                break;
            }
            bits(length);
            for (; at <= last && ((older >>> at & 1) == 1 || zeros-- > 0); at++) {
                bits((int) (older >>> at & 1));
            }
            after |= length > 0 ? 1L << Math.min(at, LAST) : 0;
        }
        if (emptyBlocks > 0) {
            emptyBlocks--;
            bits(Long.bitCount(older & (-1L << at) & (-1L >>> (LAST - last))));
        }
        return after;
    }

    private int symbol(Table table) {
        int code = 0;
        int shorter = 0;
        for (short count : table.counts) {
            code = code << 1 | bits(1);
            if (code < count) {
                return table.symbols[shorter + code];
            }
            code -= count;
            shorter += count;
        }
        throw Failures.damaged(ImageFormat.JPEG, "bad Huffman code before byte " + file.position());
    }

    private int bits(int count) {
        int value = 0;
        for (int i = 0; i < count; i++) {
            if (bitsLeft == 0) {
                current = file.get();
                bitsLeft = Byte.SIZE;
                if (current == -1 && afterFill() != 0) {
                    throw Failures.cutOff(ImageFormat.JPEG);
                }
            }
            value = value << 1 | (current >> --bitsLeft & 1);
        }
        return value;
    }

    private int nextRestart() {
        int marker = 0;
        while (marker == 0) {
            marker = file.get() == -1 ? afterFill() : 0;
        }
        if ((marker & 0xf8) != 0xd0) {
            throw Failures.damaged(ImageFormat.JPEG, "a restart marker is missing before byte " + file.position());
        }
        return marker;
    }

    private int afterFill() {
        int next = 0xff;
        while (next == 0xff) {
            next = file.get() & 0xff;
        }
        return next;
    }

    private static short[] unsigned(ByteBuffer body, int count) {
        short[] values = new short[count];
        for (int i = 0; i < count; i++) {
            values[i] = (short) (body.get() & 0xff);
        }
        return values;
    }
}
