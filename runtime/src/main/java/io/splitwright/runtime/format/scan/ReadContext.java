package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.store.Piece;

/** What a decoder may ask about the record that it is building. */
public interface ReadContext extends Decoding {
    Settings settings();

    Piece piece();

    /** The offset of the record's first byte. */
    long offset();

    Lineage lineage();
}
