package io.splitwright.runtime.format.binding.binary;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.binding.positions.PaddedField;

/**
 * IBM's hexadecimal floating point (COBOL's {@code COMP-1} and {@code COMP-2}): a sign, a power of 16 in seven bits, and
 * a fraction of three or seven bytes.
 */
public record IbmFloat(String name, int width) {
    private static final int BIAS = 64;

    /** A fraction of 56 bits is rounded to the nearest double. */
    public double readDouble(BinaryIn in) {
        long bits = in.readBits(width);
        int exponent = (int) (bits >>> fractionBits()) & 0x7F;
        double size =
                Math.scalb((double) (bits & ((1L << fractionBits()) - 1)), 4 * (exponent - BIAS) - fractionBits());
        return (bits >>> (fractionBits() + 7)) == 0 ? size : -size;
    }

    public float readFloat(BinaryIn in) {
        double value = readDouble(in);
        if ((float) value != value) {
            throw new BadRecordException("In " + PaddedField.label(name) + ", " + value
                    + " does not fit in a float; declare a double with @Width(4)");
        }
        return (float) value;
    }

    public void write(double value, BinaryOut out) {
        int exponent = value == 0 ? -BIAS : Math.max(Math.floorDiv(Math.getExponent(value), 4) + 1, -BIAS);
        double fraction = Math.scalb(Math.abs(value), fractionBits() - 4 * exponent);
        if (exponent >= BIAS || fraction != Math.rint(fraction)) {
            throw new BadRecordException("in " + PaddedField.label(name) + ", an IBM float of " + width
                    + " bytes cannot hold " + value + " exactly; round it");
        }
        long sign = Double.doubleToRawLongBits(value) >>> 63;
        out.writeBits((sign << 7 | (exponent + BIAS)) << fractionBits() | (long) fraction, width);
    }

    private int fractionBits() {
        return Byte.SIZE * (width - 1);
    }
}
