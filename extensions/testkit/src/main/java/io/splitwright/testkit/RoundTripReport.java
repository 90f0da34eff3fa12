package io.splitwright.testkit;

import java.util.List;

/**
 * What {@link RoundTrip} found. A record that changed is in both lists.
 *
 * @param missing the records that were written but not read back, as text
 * @param unexpected the records that were read but never written, as text
 */
public record RoundTripReport(int written, List<String> missing, List<String> unexpected) {
    public RoundTripReport {
        missing = List.copyOf(missing);
        unexpected = List.copyOf(unexpected);
    }

    public boolean isExact() {
        return missing.isEmpty() && unexpected.isEmpty();
    }

    /** Throws an {@link AssertionError} that shows the first records that differ, if any do. */
    public RoundTripReport assertExact() {
        if (!isExact()) {
            throw new AssertionError(toString());
        }
        return this;
    }

    @Override
    public String toString() {
        return Phrases.count(written, "record") + " written"
                + (isExact() ? " and read back equal" : "")
                + first(missing, " not read back")
                + first(unexpected, " read but never written");
    }

    private static String first(List<String> records, String what) {
        return records.isEmpty() ? "" : "; " + records.size() + what + ", starting with " + records.get(0);
    }
}
