package io.splitwright.runtime;

/** The job counters that generated formats keep, beside Hadoop's own for bytes and records. */
public enum FormatCounter {
    /** Input files that were opened. A file that is cut counts once, in the split that holds its start. */
    FILES_READ,
    /** Bad records that were skipped and kept under {@code _rejected/}. */
    RECORDS_REJECTED,
    /** Output files: one for each whole-file record, and each part file. */
    FILES_WRITTEN,
    /** Lines above a file's header that were passed over, as titles or by the declaration. */
    TITLE_LINES,
    /** Trailers of files that the declaration passes over, each counted once. */
    FILE_TRAILERS,
    /** Headers that stand again below the first, as in files that were joined. */
    REPEATED_HEADERS,
    /** Lines that are empty or blank, and rows of only delimiters. */
    EMPTY_ROWS,
    /** Lines that were passed over as comments. */
    COMMENT_LINES,
    /** Runs of NUL bytes before a record, as a log has that was truncated while it was written. */
    NUL_RUNS,
    /** Members of archives that were left out: hidden ones, symbolic links, and those that no pattern matches. */
    MEMBERS_PASSED_OVER,
    /** Frames that hold no record, such as a file's ending, and XML elements beside the records. */
    OTHER_FRAMES,
    /** Lines of {@code _rejected/}, as an input, that hold a record of another input or what a step made. */
    OTHER_REJECTS,
    /** Frames of an animation, after its first, that a still image left out. */
    ANIMATION_FRAMES,
    /** Bands of a TIFF beside its colors and its transparency, such as infrared, that a picture left out. */
    EXTRA_BANDS,
    /** Pages of a TIFF, after its first, that a step left out by decoding it with no page's number. */
    FURTHER_PAGES
}
