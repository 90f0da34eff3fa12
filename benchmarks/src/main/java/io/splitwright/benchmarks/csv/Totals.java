package io.splitwright.benchmarks.csv;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** A sum of each column of some sales, in any order. It keeps the last few, so that the compiler cannot leave out building them. */
final class Totals {
    /** The same in SQL. Prices are in cents, since a sum of doubles depends on the order. */
    static final String SQL = "count(*), sum(id), sum(length(city)), sum(length(product)), sum(quantity),"
            + " sum((price * 100)::BIGINT), count_if(paid), sum(timestamp)";

    private final Sale[] recent = new Sale[16];
    private final long[] sums = new long[8];

    void add(Sale sale) {
        recent[(int) sums[0]++ & (recent.length - 1)] = sale;
        sums[1] += sale.id();
        sums[2] += sale.city().length();
        sums[3] += sale.product().length();
        sums[4] += sale.quantity();
        sums[5] += Math.round(sale.price() * 100);
        sums[6] += sale.paid() ? 1 : 0;
        sums[7] += sale.timestamp();
    }

    void addAll(Totals other) {
        Arrays.setAll(sums, i -> sums[i] + other.sums[i]);
    }

    List<Long> result() {
        return LongStream.of(sums).boxed().toList();
    }
}
