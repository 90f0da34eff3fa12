package io.splitwright.runtime.format.layout;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.sink.Sealer;
import java.util.function.Supplier;

/**
 * A framing, as a declaration gives it: it finds each record's bytes, and ends them on writing.
 *
 * @param <D> what it needs to know of the binding. A row's delimiter may come from the names of its columns, and the end
 *     of a binary record from its fields
 */
public interface Frames<D> {
    /** For one reader: it gives the framer of each piece. */
    Supplier<Framer> newFramers(FileShape shape, D decoder, Settings settings);

    /** For one file. */
    Sealer newSealer(FileShape shape, Settings settings);
}
