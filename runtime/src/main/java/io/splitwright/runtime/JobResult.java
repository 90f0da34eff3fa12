package io.splitwright.runtime;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a job ended, in words for people and in numbers.
 *
 * @param failure why the job failed; empty if it succeeded. A failed job has no counts, notes or rejects
 * @param thrown what was thrown, if the job failed in this JVM
 * @param summary one line with every count that is not zero, or with the failure
 * @param counts what the steps counted, by name
 * @param notes lines for the files that were left out, and for each of the steps' counters with {@code (s)} in its name
 * @param rejected how many records were skipped as bad, and files that an older result kept from being made
 * @param rejects lines with their places and causes, up to {@code splitwright.rejected.listed}
 */
public record JobResult(
        Optional<String> failure,
        Optional<Throwable> thrown,
        String summary,
        Map<String, Long> counts,
        List<String> notes,
        long rejected,
        List<String> rejects) {

    /** What the steps counted under that name; 0 if they never did. */
    public long count(String counter) {
        return counts.getOrDefault(counter, 0L);
    }
}
