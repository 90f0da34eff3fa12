package io.splitwright.sales;

import java.util.List;
import java.util.stream.LongStream;

/** The ids of test input. */
public final class Ids {
    private Ids() {}

    /** From {@code first} on, {@code count} of them. */
    public static List<Long> good(long first, int count) {
        return LongStream.range(first, first + count).boxed().toList();
    }

    /** As {@link #good}, but each multiple of {@code period} is negated, which makes its sale a bad record. */
    public static List<Long> someBad(long first, int count, int period) {
        return good(first, count).stream()
                .map(id -> id % period == 0 ? -id : id)
                .toList();
    }

    public static List<Long> withoutBad(List<Long> ids) {
        return ids.stream().filter(id -> id >= 0).toList();
    }
}
