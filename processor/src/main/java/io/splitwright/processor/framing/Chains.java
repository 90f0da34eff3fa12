package io.splitwright.processor.framing;

import io.splitwright.runtime.format.FileShape;

/** Decides whether files of records that give their own lengths are cut. */
public final class Chains {
    /** The search at a cut reads several times the longest record. */
    private static final long LONGEST = 1 << 20;

    private Chains() {}

    /** Takes the most bytes that a record's lengths can ask for. */
    public static FileShape shape(FileShape shape, long longest) {
        return Math.min(longest, shape.maxRecordSize()) <= LONGEST
                ? shape.withTrueOffsets()
                : shape.neverCut("records give their own lengths, so a start can be proven only with a maxRecordSize"
                        + " of at most 1MiB");
    }
}
