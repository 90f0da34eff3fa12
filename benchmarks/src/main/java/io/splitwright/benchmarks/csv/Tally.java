package io.splitwright.benchmarks.csv;

/** Counts and sums records. It keeps the last few, so that the compiler cannot leave out building them. */
final class Tally {
    private final Sold[] recent = new Sold[16];
    private long count;
    private long checksum;

    void add(Sold sale) {
        recent[(int) count++ & (recent.length - 1)] = sale;
        checksum = checksum * 31 + sale.checksum();
    }

    String result() {
        return count + " records with the checksum " + checksum;
    }
}
