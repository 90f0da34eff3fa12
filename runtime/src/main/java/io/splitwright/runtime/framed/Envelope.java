package io.splitwright.runtime.framed;

import io.splitwright.runtime.frame.Framer;
import io.splitwright.runtime.frame.RecordBuffer;
import java.io.IOException;

/** One way to tell payloads apart, for reading and for writing. One instance serves all files of a reader or writer. */
interface Envelope extends Framer {
    /** How many bytes a writer leaves free before the payload. */
    default int prefixSize() {
        return 0;
    }

    /** Guards a payload against what a reader takes off its start. The sink does that for the start of a file. */
    default void protectStart(RecordBuffer out, int from) {}

    /** Whether its frames are those of an archive or another container, which is otherwise refused. */
    default boolean framesArchives() {
        return false;
    }

    /** Completes the frame of the payload that runs from index {@code from} to the buffer's end, or refuses it. */
    void seal(RecordBuffer out, int from) throws IOException;

    /** Takes the header of the file that is about to be read or written. */
    default void useHeader(byte[] header) throws IOException {}
}
