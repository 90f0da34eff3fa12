package io.splitwright.runtime.format.framing;

import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.sink.Sealer;
import java.io.IOException;

/** One way to tell payloads apart, for reading and for writing. One instance serves all files of a reader or writer. */
public interface Envelope extends Framer, Sealer {
    /** Takes the header of the file that is about to be read or written. */
    default void useHeader(byte[] header) throws IOException {}

    @Override
    default boolean unwraps() {
        return true;
    }

    @Override
    default Envelope forSample() throws IOException {
        return this;
    }
}
