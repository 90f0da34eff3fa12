package io.splitwright.runtime.format.scan;

import java.util.stream.IntStream;

/** The words for what is over the record limit. */
final class RecordLimit {
    private static final String RAISE = "raise maxRecordSize or the setting splitwright.record.max.size";

    private static final String RECORD = "the record is over the limit of ";

    private RecordLimit() {}

    static String ofHeader(int limit) {
        return "the header, or a line above it, is over the limit of " + limit + " bytes for a record. If it can be"
                + " that long, " + RAISE + "; if not, check that the file has line ends in the declared charset";
    }

    /** Whether these are words of {@link #ofRecord}. */
    static boolean isReason(String words) {
        return words.contains(RECORD);
    }

    static String ofRecord(int limit, String detail, byte[] start) {
        boolean isHole = start.length > 256 && IntStream.range(0, start.length).allMatch(i -> start[i] == 0);
        return RECORD + limit + " bytes" + detail
                + (isHole ? ", and starts with a run of NULs, as a log does that was truncated under its writer" : "")
                + ". If records can be that large, " + RAISE
                + "; if not, check that the declaration says how records end";
    }
}
