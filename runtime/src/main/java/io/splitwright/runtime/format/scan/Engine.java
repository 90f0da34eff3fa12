package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.InputStorage;
import java.io.IOException;

/** What an engine gives a {@link Cursor}, for one thread. */
public interface Engine extends Decoding {
    Settings settings();

    Codecs codecs();

    /** Opens any file, or the current one again. */
    InputStorage storage();

    /** The file of the current piece, opened at the first call. The engine closes it. */
    InputFile file() throws IOException;

    BadRecords badRecords();
}
