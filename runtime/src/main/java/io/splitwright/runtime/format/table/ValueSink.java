package io.splitwright.runtime.format.table;

import io.splitwright.runtime.format.text.TextField;

/**
 * Takes a column's values in the forms that Spark's vectors and Parquet both store: a date in days, a time in microseconds,
 * and a decimal without its point, in the narrowest form that holds the column's digits.
 */
public interface ValueSink extends TextField.BytesTarget {
    void putBoolean(boolean value);

    /** Also for a narrower number. */
    void putInt(int value);

    void putLong(long value);

    void putFloat(float value);

    void putDouble(double value);

    /** A decimal of {@link ValueColumn#wideSize} bytes in two's complement, the highest first. */
    void putWide(byte[] bytes, int from, int to);
}
