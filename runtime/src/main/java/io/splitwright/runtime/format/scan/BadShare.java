package io.splitwright.runtime.format.scan;

/**
 * The rule for how many of a job's records may be bad. It knows no engine. More bad records never turn a failure into
 * a pass, and more good ones never a pass into a failure, so a verdict on bounds holds for the whole.
 *
 * @param max the share of bad records, from 0 to 1, above which a job fails; at 1 none does
 */
public record BadShare(double max) {
    /** A share says little about a few records, so up to this many need only be the minority. */
    private static final long FEW = 100;

    /** Up to this many need only leave a good record. */
    private static final long VERY_FEW = 10;

    public boolean allowsAll() {
        return max >= 1;
    }

    /** Whether a job fails that has so many bad records among so many in all. */
    public boolean isExceededBy(long bad, long records) {
        return isAbove(bad, records) && (bad > FEW || bad >= records || (bad > VERY_FEW && bad > records - bad));
    }

    /** Whether the bare share is too high. In a job that fails, it is in at least one part. */
    public boolean isAbove(long bad, long records) {
        return bad > 0 && (double) bad / Math.max(bad, records) > max;
    }
}
