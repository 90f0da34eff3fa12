package io.splitwright.cli.input;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.Origin;
import java.io.IOException;
import picocli.CommandLine.Option;

/** A mixin for what becomes of bad records. */
public final class SkipOption {
    /** How many skipped records a command names. */
    public static final int NAMED = 10;

    @Option(names = "--skip-bad", description = "Go on after a bad record, as @OnBadRecord(SKIP) does.")
    boolean skips;

    /** Takes a record that is skipped. */
    public interface Taker {
        void take(Origin origin, String reason) throws IOException;
    }

    /** For one thread. */
    public BadRecords policy(RecordFormat<?> format, Taker taker) {
        return new BadRecords(skips || format.badRecordPolicy().skips()) {
            @Override
            protected void skip(Origin origin, String reason) throws IOException {
                taker.take(origin, reason);
            }

            @Override
            protected String howToSkip() {
                return "run splitwright check to see every fault, or add --skip-bad";
            }
        };
    }

    public static String describe(Origin origin, String reason) {
        return BadRecords.describe(origin.file() + " at offset " + origin.offset(), reason);
    }
}
