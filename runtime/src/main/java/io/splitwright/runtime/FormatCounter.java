package io.splitwright.runtime;

/** The job counters that generated formats keep, beside Hadoop's own for bytes and records. */
public enum FormatCounter {
    /** Input files that were opened. A file that is cut counts once, in the split that holds its start. */
    FILES_READ,
    /** Bad records that were skipped and kept under {@code _rejected/}. */
    RECORDS_REJECTED,
    /** Output files: one for each whole-file record, and each part file. */
    FILES_WRITTEN
}
