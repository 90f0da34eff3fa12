package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.store.Heap;
import io.splitwright.runtime.format.store.StorageException;
import java.io.IOException;
import java.util.Optional;

/** Applies a {@link BadRecordPolicy} for one thread. An engine says where skipped records go, and judges their share. */
public abstract class BadRecords {
    /** Overrides {@code maxShare}. */
    public static final Setting<Double> MAX_SHARE = Setting.ofDouble("splitwright.rejected.max.share", 0, 1);

    private final boolean skips;
    private long seen;
    private boolean retrying;

    protected BadRecords(boolean skips) {
        this.skips = skips;
    }

    /** Keeps a skipped record, and counts it. */
    protected abstract void skip(Origin origin, String reason) throws IOException;

    /** The same, for an engine that wants more of the cause than its words. */
    protected void skip(Origin origin, Throwable cause) throws IOException {
        skip(origin, reasonOf(cause));
    }

    /** How to have bad records skipped on this engine, as words that can follow "or". */
    protected String howToSkip() {
        return "declare @OnBadRecord(SKIP)";
    }

    public final boolean skips() {
        return skips;
    }

    /** The records that follow were rejected before, and come from this file of lines. */
    public void startRetry(String location) throws IOException {
        retrying = true;
    }

    public final void endRetry() {
        retrying = false;
    }

    /** Such records are expected to be bad, so one that still is does not count against the share. */
    public final boolean isRetrying() {
        return retrying;
    }

    /** Counts a record, good or bad. */
    public final void countSeen() {
        seen++;
    }

    public final long seen() {
        return seen;
    }

    /**
     * Keeps a bad record and counts it, if the policy skips.
     *
     * @throws IOException if the policy is to fail, if storage or the heap was at fault, if too many records are bad, or if the record cannot be kept
     */
    public final void reject(Origin origin, Throwable cause) throws IOException {
        requireSkippable(origin, cause);
        skip(origin, cause);
    }

    /** Throws what the reading fails with, unless the record can be set aside. */
    public final void requireSkippable(Origin origin, Throwable cause) throws IOException {
        Optional<StorageException> storage = StorageException.behind(cause);
        if (storage.isPresent()) {
            throw storage.get();
        }
        // ImageIO's readers, among others, wrap it.
        Optional<OutOfMemoryError> full = StorageException.among(cause, OutOfMemoryError.class);
        if (full.isPresent()) {
            throw Heap.tooSmall("the record in " + origin.place(), full.get());
        }
        if (!skips) {
            throw new IOException(
                    "Bad record in " + describe(origin.place(), reasonOf(cause)) + " Mend the input, or " + howToSkip()
                            + " to set such records aside and go on.",
                    cause);
        }
    }

    /** The message for too many bad records. {@code counts} is such as "7 of 9". */
    public static String tooMany(String counts, BadShare share, String example) {
        return counts + " records are bad, which is over the maxShare of " + share.max() + ". One is in " + example
                + " Check that the format fits the input, or raise maxShare in @OnBadRecord or with " + MAX_SHARE + ".";
    }

    public static String describe(String place, String reason) {
        return place + ": " + reason + (reason.endsWith(".") ? "" : ".");
    }

    /** Our own messages stand alone. Another's, such as {@code For input string: "x"}, may need its class. */
    public static String reasonOf(Throwable cause) {
        String message = cause.getMessage();
        if (message == null) {
            return cause.getClass().getSimpleName();
        }
        boolean standsAlone = cause instanceof BadRecordException
                || cause.getClass() == IOException.class
                || cause.getClass() == IllegalArgumentException.class;
        return standsAlone ? message : cause.getClass().getSimpleName() + ": " + message;
    }
}
