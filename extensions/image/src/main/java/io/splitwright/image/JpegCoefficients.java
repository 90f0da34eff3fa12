package io.splitwright.image;

import static io.splitwright.image.JpegPlane.LAST;
import static io.splitwright.image.JpegPlane.SIDE;
import static io.splitwright.image.UnusualJpeg.unless;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The lowest frequencies of a gray or YCbCr JPEG of 8 bits with Huffman codes, baseline or progressive. It takes only
 * a file that libjpeg would decode whole, so that which files are refused, and in what words, does not depend on it.
 */
final class JpegCoefficients {
    private static final int BASELINE = 0xc0;
    private static final int EXTENDED = 0xc1;
    private static final int PROGRESSIVE = 0xc2;
    private static final int HUFFMAN_TABLES = 0xc4;
    private static final int FIRST_RESTART = 0xd0;
    private static final int END = 0xd9;
    private static final int SCAN = 0xda;
    private static final int QUANTIZATION_TABLES = 0xdb;
    private static final int RESTART_INTERVAL = 0xdd;
    private static final int APP0 = 0xe0;
    private static final int APP14 = 0xee;
    private static final int APP15 = 0xef;
    private static final int COMMENT = 0xfe;

    private static final int SLOTS = 4;
    private static final int LONGEST_SIDE = 65_500;
    private static final int MOST_BLOCKS_IN_UNIT = 10;
    private static final int MOST_MISSING_BITS = 13;

    private final ByteBuffer file;
    private final Size size;
    private final Frequencies kept;
    private final CodedBits bits;
    private final List<JpegPlane> planes = new ArrayList<>();
    /** Those for the means, then those for the other coefficients. */
    private final @Nullable HuffmanCodes[] codes = new HuffmanCodes[2 * SLOTS];

    private final int[][] quantization = new int[SLOTS][0];
    private Size units = new Size(0, 0);
    private int interval;
    private boolean progressive;
    private boolean isJfif;
    private boolean hasOddVersion;

    private JpegCoefficients(byte[] bytes, Size size, Frequencies kept) {
        this.file = ByteBuffer.wrap(bytes);
        this.size = size;
        this.kept = kept;
        this.bits = new CodedBits(bytes);
    }

    /** Reads a file whose size has passed the pixel limit. Gives nothing if it is {@link UnusualJpeg unusual}. */
    static Optional<JpegCoefficients> of(byte[] bytes, Size size, Frequencies kept) {
        try {
            JpegCoefficients coefficients = new JpegCoefficients(bytes, size, kept);
            coefficients.readSegments();
            return Optional.of(coefficients);
        } catch (UnusualJpeg | BufferUnderflowException unusual) {
            return Optional.empty();
        }
    }

    /** About the most bytes that it takes: for three progressive planes of the full size. */
    static long heapFor(Size size, Frequencies kept) {
        return size.pixels() / (SIDE * SIDE) * 3 * blockBytes(kept, true);
    }

    private static int blockBytes(Frequencies kept, boolean progressive) {
        return kept.length * Short.BYTES + (progressive ? Long.BYTES : 0);
    }

    /** Brightness, and then the blue and the red difference unless it is gray. */
    List<JpegPlane> planes() {
        return planes;
    }

    int rowsOfUnits() {
        return units.height();
    }

    /** Whether libjpeg would decode it without even a harmless warning. */
    boolean isFlawless() {
        return !bits.hasStrayBytes() && !hasOddVersion;
    }

    private void readSegments() throws UnusualJpeg {
        file.position(Short.BYTES);
        for (int marker = nextMarker(); marker != END; marker = nextMarker()) {
            int length = file.getChar() - Short.BYTES;
            unless(length >= 0 && length <= file.remaining());
            ByteBuffer body = file.slice(file.position(), length);
            file.position(file.position() + length);
            switch (marker) {
                case BASELINE, EXTENDED, PROGRESSIVE -> readFrame(body, marker == PROGRESSIVE);
                case HUFFMAN_TABLES -> readCodes(body);
                case QUANTIZATION_TABLES -> readQuantization(body);
                case RESTART_INTERVAL -> interval = body.getChar();
                case SCAN -> readScan(body);
                default -> readRemark(marker, body);
            }
            unless(!body.hasRemaining());
        }
        unless(!planes.isEmpty() && planes.stream().allMatch(JpegPlane::isComplete));
    }

    private int nextMarker() throws UnusualJpeg {
        unless(file.get() == (byte) 0xff);
        int marker = 0xff;
        while (marker == 0xff) {
            marker = file.get() & 0xff;
        }
        return marker;
    }

    private void readRemark(int marker, ByteBuffer body) throws UnusualJpeg {
        unless((marker >= APP0 && marker <= APP15) || marker == COMMENT);
        if (marker == APP0 && body.limit() >= 14 && startsWith(body, "JFIF\0")) {
            isJfif = true;
            hasOddVersion |= body.get(5) != 1;
        } else if (marker == APP14 && body.limit() >= 12 && startsWith(body, "Adobe")) {
            unless(body.get(11) == 1); // Anything else is not YCbCr.
        }
        body.position(body.limit());
    }

    private static boolean startsWith(ByteBuffer body, String text) {
        return body.slice(0, text.length()).equals(ByteBuffer.wrap(text.getBytes(ISO_8859_1)));
    }

    private void readCodes(ByteBuffer body) throws UnusualJpeg {
        while (body.hasRemaining()) {
            int slot = body.get() & 0xff;
            unless((slot & ~0x13) == 0);
            codes[(slot >> 4) * SLOTS + (slot & 3)] = new HuffmanCodes(body, slot < SLOTS);
        }
    }

    private void readQuantization(ByteBuffer body) throws UnusualJpeg {
        while (body.hasRemaining()) {
            int slot = body.get() & 0xff;
            unless((slot & ~0x13) == 0);
            int[] table = new int[LAST + 1];
            for (int at = 0; at <= LAST; at++) {
                table[at] = slot < SLOTS ? body.get() & 0xff : body.getChar();
            }
            quantization[slot & 3] = table;
        }
    }

    private void readFrame(ByteBuffer body, boolean isProgressive) throws UnusualJpeg {
        progressive = isProgressive;
        unless(planes.isEmpty() && body.get() == Byte.SIZE);
        unless(body.getChar() == size.height() && body.getChar() == size.width());
        unless(Math.max(size.width(), size.height()) <= LONGEST_SIDE);
        int count = body.get();
        unless(count == Pixels.GRAY || count == Pixels.BGR);
        for (int i = 0; i < count; i++) {
            JpegPlane plane = new JpegPlane(kept, body.get(), body.get(), body.get() & 0xff);
            unless(plane.across >= 1 && plane.across <= 4 && plane.down >= 1 && plane.down <= 4);
            unless(plane.quantizationSlot < SLOTS && planes.stream().noneMatch(other -> other.id == plane.id));
            unless(isJfif || count == Pixels.GRAY || plane.id == i + 1); // Readers guess what other colors are.
            planes.add(plane);
        }
        unless(count == Pixels.GRAY
                || (planes.get(1).across == planes.get(2).across && planes.get(1).down == planes.get(2).down));
        allocate(planes.get(0).across, planes.get(0).down);
    }

    /** Takes the brightness's blocks in a unit, which those of the colors must divide. */
    private void allocate(int across, int down) throws UnusualJpeg {
        units = new Size((size.width() - 1) / (SIDE * across) + 1, (size.height() - 1) / (SIDE * down) + 1);
        long blocks = units.pixels()
                * planes.stream().mapToInt(plane -> plane.across * plane.down).sum();
        // A block takes a bit of the file at least. ImageIO needs less of the heap, since it works outside it.
        unless(blocks <= (long) file.remaining() * Byte.SIZE);
        unless(blocks * blockBytes(kept, progressive)
                <= Math.min(Runtime.getRuntime().maxMemory() / 4, Integer.MAX_VALUE));
        for (JpegPlane plane : planes) {
            unless(across % plane.across == 0 && down % plane.down == 0);
            plane.width = (double) size.width() * plane.across / across;
            plane.height = (double) size.height() * plane.down / down;
            plane.blocksInRow = units.width() * plane.across;
            int own = plane.blocksInRow * units.height() * plane.down;
            plane.coefficients = new short[own * kept.length];
            plane.known = new long[progressive ? own : 0];
        }
    }

    private void readScan(ByteBuffer header) throws UnusualJpeg {
        int count = header.get();
        unless(count >= 1 && count <= planes.size() && header.remaining() == 2 * count + 3);
        int first = header.get(1 + 2 * count) & 0xff;
        int last = header.get(2 + 2 * count) & 0xff;
        int missingBefore = header.get(3 + 2 * count) >> 4 & 15;
        int missing = header.get(3 + 2 * count) & 15;
        if (progressive) {
            unless(first == 0 ? last == 0 : first <= last && last <= LAST && count == 1);
            unless(missing <= MOST_MISSING_BITS && (missingBefore == 0 || missing == missingBefore - 1));
        } else {
            unless(first == 0 && last == LAST && missingBefore == 0 && missing == 0);
        }
        JpegBlocks[] readers = new JpegBlocks[count];
        for (int i = 0, index = 0; i < count; i++, index++) {
            for (int id = header.get(); index < planes.size() && planes.get(index).id != id; ) {
                index++;
            }
            unless(index < planes.size());
            JpegPlane plane = planes.get(index);
            plane.advance(first, last, missingBefore, missing);
            if (plane.quantization.length == 0) {
                plane.quantization = quantization[plane.quantizationSlot];
                unless(plane.quantization.length > 0);
            }
            readers[i] = reader(plane, header.get() & 0xff, first, last, missingBefore > 0, missing);
        }
        header.position(header.limit());
        readUnits(readers);
    }

    private JpegBlocks reader(JpegPlane plane, int slots, int first, int last, boolean refines, int shift)
            throws UnusualJpeg {
        unless((slots & ~0x33) == 0);
        int forMeans = slots >> 4;
        int forOthers = SLOTS + (slots & 3);
        if (!progressive) {
            return new JpegBlocks.Whole(bits, plane, codes(forMeans), codes(forOthers));
        } else if (first == 0) {
            return refines
                    ? new JpegBlocks.RefinedMeans(bits, plane, shift)
                    : new JpegBlocks.Means(bits, plane, codes(forMeans), shift);
        }
        return refines
                ? new RefinedJpegBand(bits, plane, codes(forOthers), first, last, shift)
                : new JpegBand(bits, plane, codes(forOthers), first, last, shift);
    }

    private HuffmanCodes codes(int slot) throws UnusualJpeg {
        HuffmanCodes defined = codes[slot];
        if (defined == null) {
            throw new UnusualJpeg();
        }
        return defined;
    }

    /** A scan of one plane has single blocks for its units, and none that only fills up. */
    private void readUnits(JpegBlocks[] readers) throws UnusualJpeg {
        boolean alone = readers.length == 1;
        int blocksInUnit = 0;
        for (JpegBlocks reader : readers) {
            blocksInUnit += reader.plane.across * reader.plane.down;
        }
        unless(alone || blocksInUnit <= MOST_BLOCKS_IN_UNIT);
        Size grid = alone ? readers[0].plane.blocks() : units;
        bits.startAt(file.position());
        int left = interval == 0 ? Integer.MAX_VALUE : interval;
        for (int y = 0, restarts = 0; y < grid.height(); y++) {
            for (int x = 0, end; x < grid.width(); left -= end - x, x = end) {
                if (left == 0) {
                    restart(readers, restarts++);
                    left = interval;
                }
                end = x + Math.min(left, grid.width() - x);
                if (alone) {
                    readBlocks(readers[0], y * readers[0].plane.blocksInRow + x, end - x);
                } else {
                    readInterleaved(readers, y, x, end);
                }
            }
        }
        file.position(bits.finish());
    }

    private void readInterleaved(JpegBlocks[] readers, int y, int start, int end) throws UnusualJpeg {
        for (int x = start; x < end; x++) {
            for (JpegBlocks reader : readers) {
                JpegPlane plane = reader.plane;
                for (int row = y * plane.down; row < (y + 1) * plane.down; row++) {
                    readBlocks(reader, row * plane.blocksInRow + x * plane.across, plane.across);
                }
            }
        }
    }

    private void readBlocks(JpegBlocks reader, int first, int count) throws UnusualJpeg {
        for (int block = first; block < first + count; block++) {
            bits.startBlock();
            reader.read(block);
        }
    }

    private void restart(JpegBlocks[] readers, int number) throws UnusualJpeg {
        file.position(bits.finish());
        unless(nextMarker() == FIRST_RESTART + number % 8);
        bits.startAt(file.position());
        for (JpegBlocks reader : readers) {
            reader.restart();
        }
    }
}
