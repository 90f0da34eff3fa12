package io.splitwright.image;

import static io.splitwright.image.CodedBits.peek;
import static io.splitwright.image.HuffmanCodes.coefficients;
import static io.splitwright.image.HuffmanCodes.endsBlock;
import static io.splitwright.image.HuffmanCodes.length;
import static io.splitwright.image.HuffmanCodes.value;
import static io.splitwright.image.HuffmanCodes.zeros;
import static io.splitwright.image.JpegPlane.LAST;

/**
 * Reads a plane's blocks in one scan. Every code is followed, so that damage shows, but only the values that the plane
 * keeps are worked out.
 *
 * <p>The loops look a code up in {@code ahead}, which is shifted from the bits that were loaded for the code before. So
 * no look-up waits for a load from the window.
 */
abstract class JpegBlocks {
    final CodedBits bits;
    final JpegPlane plane;

    JpegBlocks(CodedBits bits, JpegPlane plane) {
        this.bits = bits;
        this.plane = plane;
    }

    abstract void read(int block) throws UnusualJpeg;

    /** Forgets what one block hands to the next, at the end of a restart interval. */
    abstract void restart();

    /** The first scan of each block's mean, which is stored as the difference from that of the block before. */
    static class Means extends JpegBlocks {
        private final HuffmanCodes codes;
        private final int shift;
        private int mean;

        Means(CodedBits bits, JpegPlane plane, HuffmanCodes codes, int shift) {
            super(bits, plane);
            this.codes = codes;
            this.shift = shift;
        }

        @Override
        void read(int block) throws UnusualJpeg {
            long here = peek(bits.window, bits.position);
            int entry = codes.find(here);
            bits.position += length(entry);
            mean += value(entry, here);
            UnusualJpeg.unless(mean == (short) mean);
            plane.coefficients[block * plane.kept.length] = (short) (mean << shift);
        }

        @Override
        final void restart() {
            mean = 0;
        }
    }

    /** One more bit of each mean. */
    static final class RefinedMeans extends JpegBlocks {
        private final int shift;

        RefinedMeans(CodedBits bits, JpegPlane plane, int shift) {
            super(bits, plane);
            this.shift = shift;
        }

        @Override
        void read(int block) {
            plane.coefficients[block * plane.kept.length] |= (short) (bits.take(1) << shift);
        }

        @Override
        void restart() {}
    }

    /** Whole blocks, as a baseline file has them. */
    static final class Whole extends Means {
        private final HuffmanCodes codes;
        private final char[] strides;

        Whole(CodedBits bits, JpegPlane plane, HuffmanCodes forMeans, HuffmanCodes codes) {
            super(bits, plane, forMeans, 0);
            this.codes = codes;
            this.strides = codes.strides();
        }

        @Override
        void read(int block) throws UnusualJpeg {
            super.read(block);
            byte[] window = bits.window;
            short[] kept = plane.coefficients;
            byte[] places = plane.kept.places;
            int start = block * plane.kept.length;
            int end = plane.kept.end;
            int position = bits.position;
            long ahead = peek(window, position);
            int at = 1;
            while (at < end) {
                long here = peek(window, position);
                int entry = codes.find(ahead);
                ahead = here << length(entry);
                position += length(entry);
                if (endsBlock(entry)) {
                    bits.position = position;
                    return;
                }
                at += zeros(entry);
                kept[start + places[at++]] = (short) value(entry, here);
            }
            bits.position = pass(window, position, ahead, at);
        }

        /** Gives the position behind the block. */
        private int pass(byte[] window, int position, long ahead, int at) throws UnusualJpeg {
            while (at <= LAST) {
                long here = peek(window, position);
                int step = strides[(int) (ahead >>> -HuffmanCodes.INDEX_BITS)];
                int reached = at + coefficients(step);
                if (reached > LAST) {
                    if (reached >= HuffmanCodes.ENDS_BLOCK && reached <= HuffmanCodes.ENDS_BLOCK + LAST) {
                        return position + length(step);
                    }
                    // A full block has no code for its end, so the stride may run into the next.
                    step = codes.find(ahead);
                    if (endsBlock(step)) {
                        return position + length(step);
                    }
                    reached = at + zeros(step) + 1;
                }
                ahead = here << length(step);
                position += length(step);
                at = reached;
            }
            UnusualJpeg.unless(at == LAST + 1);
            return position;
        }
    }
}
