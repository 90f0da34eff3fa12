package io.splitwright.testkit;

import java.util.Optional;
import org.apache.hadoop.fs.Path;

/**
 * What {@link SplitChecker} found in one file.
 *
 * @param records how many records the file gives when read whole
 * @param rejected how many bad records it skips besides, under {@code @OnBadRecord(SKIP)}
 * @param uncutFailure why it cannot be read whole; present only under {@link SplitChecker#allowingFailure}
 * @param cutsTried how many cuts were picked: {@code length - 1} for all of them, 0 if the format refuses to cut
 * @param whyNotCut why the format does not cut this file, if it does not
 * @param fault the smallest of those cuts that changes the reading
 */
public record CutReport(
        Path file,
        long length,
        long records,
        long rejected,
        Optional<Exception> uncutFailure,
        int cutsTried,
        Optional<String> whyNotCut,
        Optional<CutFault> fault) {

    /** Whether no cut changed the reading. That is also true of a file that the format never cuts. */
    public boolean isExact() {
        return fault.isEmpty();
    }

    /** Throws an {@link AssertionError} that describes the fault, if there is one. */
    public CutReport assertExact() {
        if (fault.isPresent()) {
            throw new AssertionError(toString(), fault.get().cause().orElse(null));
        }
        return this;
    }

    @Override
    public String toString() {
        if (fault.isPresent()) {
            return file + ": " + fault.get();
        }
        String skipped = rejected == 0 ? "" : " and " + rejected + " skipped";
        String reading = uncutFailure.isPresent() ? "an error" : Phrases.count(records, "record") + skipped;
        if (whyNotCut.isPresent()) {
            return file + ": " + reading + "; not cut, because " + whyNotCut.get();
        }
        String cuts = cutsTried == length - 1 ? "every cut" : cutsTried + " sampled cuts";
        return file + ": " + reading + ", the same under " + cuts;
    }
}
