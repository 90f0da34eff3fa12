package io.splitwright.cli.copybook.sample;

import io.splitwright.annotations.Zoned;
import io.splitwright.cli.copybook.layout.Storage;
import io.splitwright.cli.copybook.layout.Storage.Coding;
import java.util.List;

/** The ways in which a file may hold a field, from the copybook's own to those that lose nothing of any bytes. */
public enum Spelling {
    DECLARED,
    /** With a sign that the picture lacks. */
    SIGNED,
    /** With the signs of Micro Focus and GnuCOBOL. */
    MICRO_FOCUS,
    /** As digits with a plain minus. */
    MINUS,
    /** As a number is usually written, with its point. */
    WRITTEN,
    TEXT,
    BYTES;

    static List<Spelling> ofNumber(Storage storage, boolean isEbcdic) {
        if (storage.coding() != Coding.ZONED) {
            return storage.coding().isDisplay() ? List.of(DECLARED, WRITTEN) : List.of(DECLARED, SIGNED);
        }
        boolean isPunched = storage.sign() == Zoned.Sign.TRAILING || storage.sign() == Zoned.Sign.LEADING;
        return isPunched && !isEbcdic
                ? List.of(DECLARED, SIGNED, MICRO_FOCUS, MINUS, WRITTEN)
                : List.of(DECLARED, SIGNED, MINUS, WRITTEN);
    }
}
