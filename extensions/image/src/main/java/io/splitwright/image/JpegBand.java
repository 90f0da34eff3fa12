package io.splitwright.image;

import static io.splitwright.image.CodedBits.peek;
import static io.splitwright.image.HuffmanCodes.endsBlock;
import static io.splitwright.image.HuffmanCodes.length;
import static io.splitwright.image.HuffmanCodes.size;
import static io.splitwright.image.HuffmanCodes.value;
import static io.splitwright.image.HuffmanCodes.zeros;
import static io.splitwright.image.JpegPlane.LAST;

/** The first scan of some coefficients of a progressive file. */
class JpegBand extends JpegBlocks {
    final HuffmanCodes codes;
    final int first;
    final int last;
    final int shift;
    /** How many more blocks have no further coefficient in this scan. */
    int empty;

    JpegBand(CodedBits bits, JpegPlane plane, HuffmanCodes codes, int first, int last, int shift) {
        super(bits, plane);
        this.codes = codes;
        this.first = first;
        this.last = last;
        this.shift = shift;
    }

    @Override
    void read(int block) throws UnusualJpeg {
        if (empty > 0) {
            empty--;
            return;
        }
        byte[] window = bits.window;
        short[] kept = plane.coefficients;
        byte[] places = plane.kept.places;
        int start = block * plane.kept.length;
        int position = bits.position;
        long ahead = peek(window, position);
        long found = 0;
        int at = first;
        while (at <= last) {
            long here = peek(window, position);
            int entry = codes.find(ahead);
            ahead = here << length(entry);
            position += length(entry);
            if (size(entry) != 0) {
                at += zeros(entry);
                found |= 1L << at;
                kept[start + places[at++]] = (short) (value(entry, here) << shift);
                UnusualJpeg.unless(size(entry) + shift < Short.SIZE);
            } else if (endsBlock(entry)) {
                empty = emptyBlocks(entry, ahead) - 1;
                position += zeros(entry);
                break;
            } else {
                at += zeros(entry) + 1;
            }
        }
        UnusualJpeg.unless(at <= last + 1);
        plane.known[block] |= found;
        bits.position = position;
    }

    /** How many blocks a code ends, with this one. The bits behind it say. */
    static int emptyBlocks(int entry, long behind) {
        return (int) ((behind >>> 1 | Long.MIN_VALUE) >>> (LAST - zeros(entry)));
    }

    @Override
    final void restart() {
        empty = 0;
    }
}
