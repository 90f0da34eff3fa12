package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An engine that opens each piece's file when it is first asked for. */
public abstract class OpeningEngine implements Engine {
    private final Settings settings;
    private final Codecs codecs;
    private final InputStorage storage;
    private @Nullable Piece piece;
    private @Nullable InputFile file;

    protected OpeningEngine(Settings settings, Codecs codecs, InputStorage storage) {
        this.settings = settings;
        this.codecs = codecs;
        this.storage = storage;
    }

    /** Starts a cursor on a piece, and gives the one to {@linkplain Cursor#direct ask} for its records. */
    public final <T> Cursor<T> enter(Piece next, Cursor<T> cursor) throws IOException {
        piece = next;
        cursor.start(next);
        return cursor.direct();
    }

    /** Ends the cursor's piece, if it is on one, and closes its file. */
    @SuppressWarnings("try") // The file is there only to be closed.
    public final void leave(Cursor<?> cursor) throws IOException {
        piece = null;
        try (InputFile last = file) {
            file = null;
            cursor.end();
        }
    }

    @Override
    public final Settings settings() {
        return settings;
    }

    @Override
    public final Codecs codecs() {
        return codecs;
    }

    @Override
    public final InputStorage storage() {
        return storage;
    }

    @Override
    public final InputFile file() throws IOException {
        if (file == null) {
            file = storage.open(Objects.requireNonNull(piece));
        }
        return file;
    }
}
