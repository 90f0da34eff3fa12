package io.splitwright.image;

import static io.splitwright.image.CodedBits.peek;
import static io.splitwright.image.HuffmanCodes.endsBlock;
import static io.splitwright.image.HuffmanCodes.length;
import static io.splitwright.image.HuffmanCodes.size;
import static io.splitwright.image.HuffmanCodes.value;
import static io.splitwright.image.HuffmanCodes.zeros;
import static io.splitwright.image.JpegPlane.LAST;

/**
 * One more bit of some coefficients. Codes place those that were zero so far, counting only zeros, and each older
 * coefficient on the way has a bit behind the code.
 */
final class RefinedJpegBand extends JpegBand {
    /** For a count and a byte, the place of the bit that has so many set bits below it; 8 if there is none. */
    private static final byte[] NTH_BIT = new byte[(HuffmanCodes.MOST_ZEROS + 1) << Byte.SIZE];

    static {
        for (int index = 0; index < NTH_BIT.length; index++) {
            int rest = index & 0xff;
            for (int below = index >> Byte.SIZE; below > 0; below--) {
                rest &= rest - 1;
            }
            NTH_BIT[index] = (byte) Integer.numberOfTrailingZeros(rest | 1 << Byte.SIZE);
        }
    }

    private final long band;

    RefinedJpegBand(CodedBits bits, JpegPlane plane, HuffmanCodes codes, int first, int last, int shift) {
        super(bits, plane, codes, first, last, shift);
        band = -1L << first & -1L >>> (LAST - last);
    }

    @Override
    void read(int block) throws UnusualJpeg {
        byte[] window = bits.window;
        int start = block * plane.kept.length;
        int end = plane.kept.end;
        long older = plane.known[block] & band;
        long vacant = (older ^ band) >>> first;
        int position = bits.position;
        long ahead = peek(window, position);
        long found = 0;
        // The bits for the older ones among the kept coefficients, from the top down.
        long corrections = 0;
        int corrected = 0;
        int at = first;
        while (empty == 0 && at <= last) {
            long here = peek(window, position);
            int entry = codes.find(ahead);
            if (endsBlock(entry)) {
                empty = emptyBlocks(entry, here << length(entry));
                position += length(entry) + zeros(entry);
                break;
            }
            UnusualJpeg.unless(size(entry) <= 1);
            int distance = nthBit(vacant, zeros(entry));
            int passed = distance - zeros(entry);
            if (at < end) {
                corrections |= (here << length(entry) & ~(-1L >>> passed)) >>> corrected;
                corrected += passed;
                plane.coefficients[start + plane.kept.places[at + distance]] = (short) (value(entry, here) << shift);
            }
            found |= (long) size(entry) << (at + distance);
            at += distance + 1;
            vacant = vacant >>> 1 >>> distance;
            int taken = length(entry) + passed;
            position += taken;
            ahead = taken <= CodedBits.PEEKED - Short.SIZE ? here << taken : peek(window, position);
        }
        if (empty > 0) {
            empty--;
            if (at < end) {
                corrections |= peek(window, position) >>> corrected;
            }
            position += Long.bitCount(older >>> at);
        }
        correct(start, (int) older & ((1 << end) - 1), corrections);
        plane.known[block] |= found;
        bits.position = position;
    }

    private static int nthBit(long set, int below) throws UnusualJpeg {
        int place = NTH_BIT[below << Byte.SIZE | ((int) set & 0xff)];
        if (place < Byte.SIZE) {
            return place;
        }
        for (; below > 0; below--) {
            set &= set - 1;
        }
        UnusualJpeg.unless(set != 0);
        return Long.numberOfTrailingZeros(set);
    }

    /** A set bit moves a coefficient away from zero. */
    private void correct(int start, int older, long corrections) {
        short[] kept = plane.coefficients;
        for (; older != 0; older &= older - 1, corrections <<= 1) {
            int index = start + plane.kept.places[Integer.numberOfTrailingZeros(older)];
            int amount = (int) (corrections >>> LAST) << shift;
            kept[index] += (short) (amount * (kept[index] >> 31 | 1));
        }
    }
}
