package io.splitwright.runtime.format.layout;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.partition.FolderChoice;
import io.splitwright.runtime.format.scan.Cursor;
import io.splitwright.runtime.format.scan.Engine;
import io.splitwright.runtime.format.scan.Projection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How the records of a format lie in files.
 *
 * @param <T> the record type
 */
public sealed interface FileLayout<T> permits SplittableLayout, WholeFiles {
    /** A cursor for one thread, with codecs and converters of its own. */
    Cursor<T> newCursor(Engine engine);

    /**
     * A cursor that decodes only what {@code out} asks for. It gives {@code out} itself for each record, or else the
     * record, if the layout has to build it. No constructor sees the values, and faults of other fields go unseen.
     */
    Cursor<Object> newCursor(Engine engine, Projection out);

    /** What chooses each record's folder, for one thread; null if records have no {@code @Partition}. */
    @Nullable
    FolderChoice<T> partitions(Settings settings);

    /** Why a file must stay whole, going by its name, in words that can follow "because". */
    Optional<String> whyNotCut(String location, Codecs codecs);

    /** The declared policy, with what follows from the layout. */
    default InputPolicy refine(InputPolicy declared) {
        return declared;
    }
}
