package io.splitwright.runtime.format.layout;

import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.scan.Cursor;
import io.splitwright.runtime.format.scan.Engine;
import java.util.Optional;

/**
 * How the records of a format lie in files.
 *
 * @param <T> the record type
 */
public sealed interface FileLayout<T> permits SplittableLayout, WholeFiles {
    /** A cursor for one thread, with codecs and converters of its own. */
    Cursor<T> newCursor(Engine engine);

    /** Why a file must stay whole, going by its name, in words that can follow "because". */
    Optional<String> whyNotCut(String location, Codecs codecs);

    /** The declared policy, with what follows from the layout. */
    default InputPolicy refine(InputPolicy declared) {
        return declared;
    }
}
