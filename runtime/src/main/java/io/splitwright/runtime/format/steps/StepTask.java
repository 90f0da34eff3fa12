package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.wire.Wires;
import java.io.IOException;

/** What an engine lends to the steps of one task. */
public interface StepTask {
    Settings settings();

    Wires wires();

    void count(String counter, long amount) throws IOException;

    void progress();

    void write(Destination<?> to, Object record) throws IOException, InterruptedException;

    BadRecords badRecords();

    /**
     * Takes a rejected record as it is now. It is kept once all its reasons are known.
     *
     * @param isInOrigin whether the origin holds the record, by its bytes or as a whole file
     */
    Keeper take(Object record, Origin origin, boolean isInOrigin) throws IOException;

    /** Counts a record towards the share of bad ones. */
    void countBad() throws IOException;

    /** Keeps one rejected record. */
    interface Keeper {
        void keep(String reason) throws IOException;
    }

    /** A task that reads. */
    interface OfMap extends StepTask {
        /** Where the current record came from. */
        Origin origin() throws IOException, InterruptedException;

        /** Values of one key are to reach the reduce step in the order of their ranks, as unsigned bytes. */
        void shuffle(Object key, byte[] rank, Object value) throws IOException, InterruptedException;
    }
}
