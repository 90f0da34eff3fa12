package io.splitwright.image;

import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;

/** What samples of over 8 bits are, and the values that stand for black and for full brightness. */
record Depth(Kind kind, double low, double high) {
    static final Depth SIXTEEN_BITS = Kind.UNSIGNED_16.inFull();

    enum Kind {
        UNSIGNED_16("16-bit", DataBuffer.TYPE_USHORT, 0, 0xffff),
        /** Held as ints, since {@code BufferedImage.getRGB} fails on an area of shorts. */
        SIGNED_16("signed 16-bit", DataBuffer.TYPE_INT, Short.MIN_VALUE, Short.MAX_VALUE),
        UNSIGNED_32("32-bit", DataBuffer.TYPE_INT, 0, 0xffffffffL),
        SIGNED_32("signed 32-bit", DataBuffer.TYPE_INT, Integer.MIN_VALUE, Integer.MAX_VALUE),
        FLOAT("floating-point", DataBuffer.TYPE_FLOAT, 0, 1),
        DOUBLE("floating-point", DataBuffer.TYPE_DOUBLE, 0, 1);

        final String label;
        final int dataType;
        private final double low;
        private final double high;

        Kind(String label, int dataType, double low, double high) {
            this.label = label;
            this.dataType = dataType;
            this.low = low;
            this.high = high;
        }

        static Kind of(int dataType, boolean signed) {
            return switch (dataType) {
                case DataBuffer.TYPE_SHORT -> SIGNED_16;
                case DataBuffer.TYPE_INT -> signed ? SIGNED_32 : UNSIGNED_32;
                case DataBuffer.TYPE_FLOAT -> FLOAT;
                case DataBuffer.TYPE_DOUBLE -> DOUBLE;
                default -> UNSIGNED_16;
            };
        }

        /** The range where a file declares no other. */
        Depth inFull() {
            return new Depth(this, low, high);
        }

        boolean isWhole() {
            return this != FLOAT && this != DOUBLE;
        }

        boolean isSigned() {
            return low < 0;
        }
    }

    /** Java's own models show integers from 0 up. */
    static Depth of(ColorModel model) {
        if (model instanceof DeepModel deep) {
            return deep.depth();
        }
        Kind kind = Kind.of(model.getTransferType(), false);
        return new Depth(kind, 0, kind.high);
    }

    /** A sample's value, from what a raster gives for it: rasters know no unsigned 32 bits. */
    double value(double stored) {
        return kind == Kind.UNSIGNED_32 && stored < 0 ? stored + 0x1p32 : stored;
    }

    /** The reverse of {@link #value}, rounded where samples are whole. */
    double stored(double value) {
        return kind.isWhole() ? (int) Math.round(value) : value;
    }

    /** Where a value lies on a scale from 0 to {@code top}. What is not a number is 0. */
    int level(double value, int top) {
        return (int) Math.max(0, Math.min(top, Math.round((value - low) / (high - low) * top)));
    }
}
