package io.splitwright.runtime.format.binding.binary;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.binding.positions.PaddedField;
import io.splitwright.runtime.format.binding.positions.Scaling;
import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.runtime.format.text.BadField;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A whole number in a binary record, of any width and coding, and the decimal that it may stand for. It is a record so
 * that the JIT compiler folds the components of a constant away.
 *
 * @param decimals how many of its digits stand after a point that is not stored
 * @param signNibbles 1 if a packed decimal ends in a half byte for its sign, else 0
 */
public record NumberField(String name, int width, boolean isPacked, boolean isSigned, int decimals, int signNibbles) {
    public static NumberField binary(String name, int width) {
        return new NumberField(name, width, false, true, 0, 0);
    }

    public static NumberField packed(String name, int width) {
        return new NumberField(name, width, true, true, 0, 1);
    }

    public NumberField withoutSign() {
        return new NumberField(name, width, isPacked, false, decimals, 0);
    }

    public NumberField unsigned() {
        return new NumberField(name, width, isPacked, false, decimals, signNibbles);
    }

    public NumberField impliedDecimals(int count) {
        return new NumberField(name, width, isPacked, isSigned, count, signNibbles);
    }

    public byte readByte(BinaryIn in) {
        return (byte) readWithin(in, Byte.MAX_VALUE, "a byte");
    }

    public short readShort(BinaryIn in) {
        return (short) readWithin(in, Short.MAX_VALUE, "a short");
    }

    public int readInt(BinaryIn in) {
        return (int) readWithin(in, Integer.MAX_VALUE, "an int");
    }

    public long readLong(BinaryIn in) {
        if (!fitsLong()) {
            BigInteger value = readBigInteger(in);
            if (value.bitLength() >= Long.SIZE) {
                throw tooLarge(value, "a long");
            }
            return value.longValue();
        }
        if (isPacked) {
            return PackedDecimals.read(this, in);
        }
        int unused = Long.SIZE - Byte.SIZE * width;
        long bits = in.readBits(width);
        return isSigned ? bits << unused >> unused : bits;
    }

    public BigInteger readBigInteger(BinaryIn in) {
        if (fitsLong()) {
            return BigInteger.valueOf(readLong(in));
        }
        if (isPacked) {
            return PackedDecimals.readBig(this, in);
        }
        byte[] bytes = highestFirst(in.readBytes(width), in.order());
        return isSigned ? new BigInteger(bytes) : new BigInteger(1, bytes);
    }

    public BigDecimal readBigDecimal(BinaryIn in) {
        BigDecimal value =
                fitsLong() ? BigDecimal.valueOf(readLong(in), decimals) : new BigDecimal(readBigInteger(in), decimals);
        return decimals < 0 ? value.setScale(0) : value;
    }

    /** As {@link #readBigDecimal}, but with no object where a long holds the digits. */
    public void projectDecimal(BinaryIn in, Projection.Slot out) {
        if (fitsLong() && decimals >= 0) {
            out.putDecimal(readLong(in), decimals);
        } else {
            out.put(readBigDecimal(in));
        }
    }

    public double readDouble(BinaryIn in) {
        return readBigDecimal(in).doubleValue();
    }

    /** Passes over a packed decimal that is left blank, and says whether it was. */
    public boolean skipIfAbsent(BinaryIn in) {
        return in.skipIfBlank(width, signNibbles == 0);
    }

    /** Refuses the value just written to an optional field without a sign, if its digits are blanks. */
    public void checkPresent(BinaryOut out) {
        if (width > 1 && out.endsInBlanks(width)) {
            throw refusal(
                    "40".repeat(width)
                            + " would read back as absent, as its bytes are blanks in EBCDIC; declare the field without Optional");
        }
    }

    public void writeAbsent(BinaryOut out) {
        byte[] absent = new byte[width];
        Arrays.fill(absent, (byte) (signNibbles == 0 ? 0xff : 0));
        out.writeBytes(name, width, absent);
    }

    public void write(long value, BinaryOut out) {
        if (isPacked || width > Long.BYTES) {
            write(BigInteger.valueOf(value), out);
            return;
        }
        int unused = Long.SIZE - Byte.SIZE * width;
        if (isSigned ? value << unused >> unused != value : value < 0 || value << unused >>> unused != value) {
            throw noRoom(BigInteger.valueOf(value));
        }
        out.writeBits(value, width);
    }

    public void write(BigInteger value, BinaryOut out) {
        boolean fits = (isSigned || value.signum() >= 0)
                && (isPacked
                        ? new BigDecimal(value).precision() <= 2L * width - signNibbles
                        : value.bitLength() <= (long) Byte.SIZE * width - (isSigned ? 1 : 0));
        if (!fits) {
            throw noRoom(value);
        }
        out.writeBytes(
                name, width, isPacked ? PackedDecimals.pack(this, value) : highestFirst(extend(value), out.order()));
    }

    public void write(BigDecimal value, BinaryOut out) {
        BigInteger whole;
        try {
            whole = Scaling.unscaled(value, decimals);
        } catch (BadRecordException e) {
            throw refusal(String.valueOf(e.getMessage()));
        }
        if (whole.bitLength() < Long.SIZE) {
            write(whole.longValue(), out);
        } else {
            write(whole, out);
        }
    }

    public void writeDouble(double value, BinaryOut out) {
        if (!Double.isFinite(value) || Double.compare(value, -0.0) == 0) {
            throw refusal(value + " cannot be stored as a whole number");
        }
        // Before JDK 19 a double does not always print in its fewest digits, so those that read back are sought.
        BigDecimal shortest = BigDecimal.valueOf(value);
        BigDecimal rounded = shortest.setScale(decimals, RoundingMode.HALF_EVEN);
        write(rounded.doubleValue() == value ? rounded : shortest, out);
    }

    private boolean fitsLong() {
        return isPacked ? width <= PackedDecimals.WIDEST_LONG : width < Long.BYTES || (width == Long.BYTES && isSigned);
    }

    private long readWithin(BinaryIn in, long most, String type) {
        long value = readLong(in);
        if (value > most || value < -most - 1) {
            throw tooLarge(value, type);
        }
        return value;
    }

    private byte[] extend(BigInteger value) {
        byte[] shortest = value.toByteArray();
        byte[] bytes = new byte[width];
        int count = Math.min(shortest.length, width);
        Arrays.fill(bytes, (byte) (value.signum() >> 1));
        System.arraycopy(shortest, shortest.length - count, bytes, width - count, count);
        return bytes;
    }

    /** Reverses the bytes of a little-endian number in place. */
    private static byte[] highestFirst(byte[] bytes, ByteOrder order) {
        for (int low = 0, high = bytes.length - 1; order.equals(ByteOrder.LITTLE_ENDIAN) && low < high; low++, high--) {
            byte kept = bytes[low];
            bytes[low] = bytes[high];
            bytes[high] = kept;
        }
        return bytes;
    }

    private BadRecordException tooLarge(Number value, String type) {
        String sentence = value + " does not fit in " + type + "; declare a wider type with @Width(" + width + ")";
        return new BadField(PaddedField.label(name), value.toString(), sentence, width, null);
    }

    private BadRecordException noRoom(BigInteger whole) {
        return refusal(new BigDecimal(whole, decimals) + " does not fit in " + width + (isSigned ? "" : " unsigned")
                + (isPacked ? " packed" : "") + (width == 1 ? " byte" : " bytes"));
    }

    private BadRecordException refusal(String problem) {
        return new BadRecordException("in " + PaddedField.label(name) + ", " + problem);
    }
}
