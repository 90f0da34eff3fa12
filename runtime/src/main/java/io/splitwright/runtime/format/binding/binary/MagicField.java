package io.splitwright.runtime.format.binding.binary;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.binding.positions.PaddedField;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** An integer that can only have certain values, and whose bytes may give the order of the rest of its file. */
public final class MagicField {
    private final String name;
    private final int width;
    private final boolean setsOrder;
    private final long[] values;

    private MagicField(String name, int width, boolean setsOrder, long[] values) {
        this.name = name;
        this.width = width;
        this.setsOrder = setsOrder;
        this.values = values.clone();
    }

    /** Takes the values as unsigned numbers of {@code width} bytes. */
    public static MagicField of(String name, int width, long... values) {
        return new MagicField(name, width, false, values);
    }

    public MagicField settingByteOrder() {
        return new MagicField(name, width, true, values);
    }

    /** Checks the value that was just read, and gives it back. */
    public long accept(long value, BinaryIn in) {
        if (reverses(value)) {
            in.order(other(in.order()));
        }
        return value;
    }

    /** Checks the value that was just written. */
    public void accept(long value, BinaryOut out) {
        if (reverses(value)) {
            out.order(other(out.order()));
        }
    }

    private boolean reverses(long value) {
        int unused = Long.SIZE - Byte.SIZE * width;
        long bits = value << unused >>> unused;
        if (allows(bits)) {
            return false;
        }
        boolean reversed = allows(Long.reverseBytes(bits) >>> unused);
        if (reversed && setsOrder) {
            return true;
        }
        String allowed = LongStream.of(values).mapToObj(this::hex).collect(Collectors.joining(" or "));
        throw new BadRecordException(
                "in " + PaddedField.label(name) + ", " + hex(bits) + " is not the magic number " + allowed
                        + (reversed
                                ? ", but has its bytes reversed; check byteOrder"
                                : ", so this is not the declared format"));
    }

    private boolean allows(long bits) {
        for (long value : values) {
            if (value == bits) {
                return true;
            }
        }
        return false;
    }

    private String hex(long bits) {
        return "0x" + HexFormat.of().toHexDigits(bits, 2 * width);
    }

    private static ByteOrder other(ByteOrder order) {
        return order.equals(ByteOrder.BIG_ENDIAN) ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }
}
