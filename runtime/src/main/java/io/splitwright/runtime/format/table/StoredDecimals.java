package io.splitwright.runtime.format.table;

import io.splitwright.runtime.format.text.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.stream.LongStream;

/** Puts the decimals of one column into a {@link ValueSink}. */
final class StoredDecimals {
    private static final int INT_DIGITS = 9;
    private static final int LONG_DIGITS = 18;
    private static final long[] TENS =
            LongStream.iterate(1, power -> power * 10).limit(LONG_DIGITS + 1).toArray();

    private final int precision;
    private final int scale;
    final int wideSize;
    private final byte[] wide = new byte[2 * Long.BYTES];

    StoredDecimals(int precision, int scale) {
        this.precision = precision;
        this.scale = scale;
        this.wideSize = precision > LONG_DIGITS ? BigInteger.TEN.pow(precision).bitLength() / Byte.SIZE + 1 : 0;
    }

    boolean fitsInt() {
        return precision <= INT_DIGITS;
    }

    /** Puts a decimal of few digits that the column plainly holds, or gives false. */
    boolean putIfShort(BigDecimal value, ValueSink sink) {
        int own = value.scale();
        if (own < 0 || own > scale || value.precision() > LONG_DIGITS) {
            return false;
        }
        long unscaled = value.scaleByPowerOfTen(own).longValue();
        if (!holds(unscaled, own)) {
            return false;
        }
        put(unscaled, own, sink);
        return true;
    }

    /** It may say no to a decimal that the column holds, but never yes to another. */
    boolean holds(long unscaled, int own) {
        int zeros = scale - own;
        if (zeros < 0 || zeros > LONG_DIGITS || zeros >= precision) {
            return false;
        }
        long bound = TENS[Math.min(precision - zeros, LONG_DIGITS)];
        return unscaled < bound && unscaled > -bound;
    }

    /** Takes a decimal that it {@link #holds}. */
    void put(long unscaled, int own, ValueSink sink) {
        long factor = TENS[scale - own];
        putWords(Math.multiplyHigh(unscaled, factor), unscaled * factor, sink);
    }

    /** Takes a cell of the column. */
    void put(BigDecimal cell, ValueSink sink) {
        BigInteger unscaled = cell.unscaledValue();
        putWords(unscaled.shiftRight(Long.SIZE).longValue(), unscaled.longValue(), sink);
    }

    private void putWords(long high, long low, ValueSink sink) {
        if (fitsInt()) {
            sink.putInt((int) low);
        } else if (wideSize == 0) {
            sink.putLong(low);
        } else {
            Words.putBigLong(wide, 0, high);
            Words.putBigLong(wide, Long.BYTES, low);
            sink.putWide(wide, wide.length - wideSize, wide.length);
        }
    }
}
