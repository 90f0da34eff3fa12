package io.splitwright.runtime.format.sink;

import java.io.IOException;

/** The writing half of a framing: it puts what lets a reader find each record again. */
public interface Sealer {
    /** Completes the frame of the payload that runs from index {@code from} to the buffer's end, or refuses it. */
    void seal(RecordBuffer out, int from) throws IOException;

    /** How many bytes a writer leaves free before the payload. */
    default int prefixSize() {
        return 0;
    }

    /** Guards a payload against what a reader takes off its start. The sink does that for the start of a file. */
    default void protectStart(RecordBuffer out, int from) {}

    /** Takes what a record says of its file's header, from index {@code from} to the buffer's end. */
    default void sealLead(RecordBuffer out, int from, boolean isFirst) throws IOException {}

    /** Puts what a file starts with, even one of no records. */
    default void sealStart(RecordBuffer out) {}

    /** Puts what follows a file's last record. */
    default void sealEnd(RecordBuffer out) throws IOException {}

    /** Whether its frames are those of an archive or another container, which is otherwise refused. */
    default boolean framesArchives() {
        return false;
    }

    /** Ends each record with these bytes, for a binding that has itself seen to it that they end it. */
    static Sealer ending(byte[] end) {
        return (out, from) -> {
            for (byte each : end) {
                out.put(each);
            }
            out.countAsFraming(end.length);
        };
    }
}
