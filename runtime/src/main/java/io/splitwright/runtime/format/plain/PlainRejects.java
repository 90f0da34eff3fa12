package io.splitwright.runtime.format.plain;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.SkippedRecord;
import io.splitwright.runtime.format.scan.BadRecordPolicy;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.BadShare;
import io.splitwright.runtime.format.scan.Origin;
import java.io.IOException;
import java.util.Objects;

/** The bad records of one stream, from all of its threads. Their share is judged when the last piece has been read. */
final class PlainRejects {
    private static final double USUAL_SHARE = 0.05;

    private final PlainOptions options;
    private final BadShare share;
    private long seen;
    private long bad;
    private String first = "";

    PlainRejects(BadRecordPolicy policy, PlainOptions options) {
        this.options = options;
        this.share = new BadShare(
                BadRecords.MAX_SHARE.get(options.settings(), policy.skips() ? policy.maxShare() : USUAL_SHARE));
    }

    /** For one thread. Without a handler, a skipped record would be lost, so the first fails the stream. */
    BadRecords newPart() {
        return new BadRecords(options.handler() != null) {
            @Override
            protected void skip(Origin origin, String reason) {
                handOver(origin, reason, isRetrying());
            }

            @Override
            protected String howToSkip() {
                return "pass FileOption.onBadRecord(handler)";
            }
        };
    }

    private synchronized void handOver(Origin origin, String reason, boolean isRetry) {
        if (!isRetry && bad++ == 0) {
            first = BadRecords.describe(origin.file() + " at offset " + origin.offset(), reason);
        }
        options.count(FormatCounter.RECORDS_REJECTED, 1);
        Objects.requireNonNull(options.handler())
                .accept(new SkippedRecord(
                        origin.file(),
                        origin.offset(),
                        reason,
                        Objects.requireNonNullElse(origin.bytes(), new byte[0])));
    }

    synchronized void add(BadRecords part) {
        seen += part.seen();
    }

    synchronized void judge() throws IOException {
        if (share.isExceededBy(bad, seen)) {
            throw new IOException(BadRecords.tooMany(bad + " of " + seen, share, first));
        }
    }
}
