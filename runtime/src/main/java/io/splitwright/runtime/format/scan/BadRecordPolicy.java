package io.splitwright.runtime.format.scan;

/**
 * A format's {@code @OnBadRecord}.
 *
 * @param skips whether a bad record is kept aside, rather than failing the task
 * @param maxShare the share of bad records above which a job that skips fails after all
 */
public record BadRecordPolicy(boolean skips, double maxShare) {
    public static final BadRecordPolicy FAIL = new BadRecordPolicy(false, 0);

    public static BadRecordPolicy skip(double maxShare) {
        return new BadRecordPolicy(true, maxShare);
    }
}
