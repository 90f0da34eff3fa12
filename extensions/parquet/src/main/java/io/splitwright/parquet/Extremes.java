package io.splitwright.parquet;

import io.splitwright.runtime.format.text.Words;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** Shows a page's statistics only the values that could change them, which leaves the rules of order to the library. */
final class Extremes {
    private Extremes() {}

    /** Takes the bytes of each value, or 0 if each has its length. */
    static void of(PlainBytes values, PrimitiveTypeName type, int width, Statistics<?> statistics) {
        if (values.size == 0) {
            return;
        }
        switch (type) {
            case BOOLEAN -> ofBooleans(values, statistics);
            case INT32, INT64 -> ofWholeNumbers(values, width, statistics);
            case FLOAT, DOUBLE -> ofFractions(values, width, statistics);
            default -> ofBytes(values, width, statistics);
        }
    }

    private static void ofBooleans(PlainBytes values, Statistics<?> statistics) {
        for (byte value = 0; value <= 1; value++) {
            if (Words.indexOf(values.bytes, 0, values.size, value) < values.size) {
                statistics.updateStats(value == 1);
            }
        }
    }

    private static void ofWholeNumbers(PlainBytes values, int width, Statistics<?> statistics) {
        byte[] bytes = values.bytes;
        int unused = Long.SIZE - Byte.SIZE * width;
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int at = 0; at < values.size; at += width) {
            long value = Words.longAt(bytes, at) << unused >> unused;
            least = Math.min(least, value);
            greatest = Math.max(greatest, value);
        }
        for (long value : new long[] {least, greatest}) {
            if (width == Integer.BYTES) {
                statistics.updateStats((int) value);
            } else {
                statistics.updateStats(value);
            }
        }
    }

    /** Each NaN is counted, and the two zeros differ. */
    private static void ofFractions(PlainBytes values, int width, Statistics<?> statistics) {
        byte[] bytes = values.bytes;
        double least = Double.POSITIVE_INFINITY;
        double greatest = Double.NEGATIVE_INFINITY;
        for (int at = 0; at < values.size; at += width) {
            double value = width == Float.BYTES
                    ? Float.intBitsToFloat(Words.intAt(bytes, at))
                    : Double.longBitsToDouble(Words.longAt(bytes, at));
            if (Double.isNaN(value)) {
                show(bytes, at, width, statistics);
            } else if (value <= least || value >= greatest) {
                least = Math.min(least, value);
                greatest = Math.max(greatest, value);
                show(bytes, at, width, statistics);
            }
        }
    }

    private static void show(byte[] bytes, int at, int width, Statistics<?> statistics) {
        if (width == Float.BYTES) {
            statistics.updateStats(Float.intBitsToFloat(Words.intAt(bytes, at)));
        } else {
            statistics.updateStats(Double.longBitsToDouble(Words.longAt(bytes, at)));
        }
    }

    /** A value whose first eight bytes lie between those of two others is neither the least nor the greatest. */
    private static void ofBytes(PlainBytes values, int width, Statistics<?> statistics) {
        byte[] bytes = values.bytes;
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int at = 0; at < values.size; ) {
            int end = at + values.sizeAt(at, width);
            int from = width > 0 ? at : at + Integer.BYTES;
            long start = Long.reverseBytes(Words.longAt(bytes, from) & Words.firstBytes(end - from));
            // A decimal has a sign, and text has none.
            long order = width > 0 ? start : start ^ Long.MIN_VALUE;
            if (order <= least || order >= greatest) {
                least = Math.min(least, order);
                greatest = Math.max(greatest, order);
                statistics.updateStats(Binary.fromReusedByteArray(bytes, from, end - from));
            }
            at = end;
        }
    }
}
