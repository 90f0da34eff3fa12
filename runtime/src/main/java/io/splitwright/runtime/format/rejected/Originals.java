package io.splitwright.runtime.format.rejected;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.Cursor;
import io.splitwright.runtime.format.scan.Engine;
import io.splitwright.runtime.format.scan.OpeningEngine;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.scan.Provenance;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.store.Entry;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.Piece;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds rejected records again in the files that held them. Lines come in the order of their file, so one pass over it
 * serves them all.
 *
 * @param <T> the record type
 */
final class Originals<T> extends OpeningEngine implements Closeable {
    /**
     * A record of the file.
     *
     * @param value null if it is bad
     * @param <T> the record type
     */
    record Found<T>(@Nullable T value, Origin origin, String reason) {}

    /** Stops the cursor at a bad record. It can go on afterwards. */
    private static final class AtBadRecord extends IOException {
        private static final long serialVersionUID = 1L;
    }

    private final Engine engine;
    private final InputPolicy policy;
    private final BadRecords stops = new BadRecords(true) {
        @Override
        protected void skip(Origin origin, String reason) throws IOException {
            current = new Found<>(null, origin, reason);
            throw new AtBadRecord();
        }
    };
    final Cursor<T> cursor;
    private @Nullable Piece piece;
    private @Nullable Found<T> current;
    private boolean ended;
    private boolean mayRestart;

    /** In a file of compressed blocks that was cut, an offset is only that of a block. */
    private boolean byBytesAlone;

    Originals(Function<Engine, Cursor<T>> cursors, InputPolicy policy, Engine engine) {
        super(engine.settings(), engine.codecs(), engine.storage());
        this.engine = engine;
        this.policy = policy;
        this.cursor = cursors.apply(this);
    }

    /** None if the file is gone, or has no such record there. */
    Optional<Found<T>> find(KeptLine line) throws IOException {
        Origin wanted = line.origin();
        if ((piece == null || !(wanted.file() + "/").startsWith(piece.location() + "/")) && !open(line)) {
            return Optional.empty();
        }
        Optional<Found<T>> found = walkTo(wanted);
        if (found.isEmpty() && mayRestart) {
            Piece last = Objects.requireNonNull(piece);
            byBytesAlone = isCompressed(last) && wanted.file().equals(last.location());
            start(last.range(0, last.fileLength()));
            mayRestart = false;
            found = walkTo(wanted);
        }
        return found;
    }

    private boolean open(KeptLine line) throws IOException {
        close();
        Piece named = line.file();
        Entry entry = holderOf(named.location());
        if (entry == null) {
            return false;
        }
        int relativeStart = Math.min(named.relativeStart(), entry.parent().length());
        Piece whole = new Piece(entry.location(), relativeStart, 0, entry.length(), entry.length(), entry.modifiedAt());
        boolean cuts = policy.cutting() == InputPolicy.Cutting.AUTO
                && entry.location().equals(named.location())
                && !isCompressed(whole);
        long from = cuts ? Math.min(Math.max(0, line.origin().offset()), entry.length()) : 0;
        byBytesAlone = false;
        mayRestart = true;
        start(whole.range(from, entry.length() - from));
        return true;
    }

    private boolean isCompressed(Piece whole) {
        return codecs().forName(whole.location()) != null;
    }

    /** The file, or the archive that it is a member of. */
    private @Nullable Entry holderOf(String location) throws IOException {
        IOException failure = null;
        int root = InputStorage.pathStart(location);
        for (int end = location.length(); root >= 0 && end > root; end = location.lastIndexOf('/', end - 1)) {
            try {
                Optional<Entry> entry = storage().opener().find(location.substring(0, end));
                if (entry.isPresent() && entry.get().kind() == Entry.Kind.FILE) {
                    return entry.get();
                } else if (entry.isPresent()) {
                    break;
                }
            } catch (IOException e) {
                failure = failure == null ? e : failure; // Some stores refuse to look for a path below a file.
            }
        }
        if (failure != null) {
            throw new IOException(
                    "Cannot look for " + location + ", to read a rejected record again: " + failure, failure);
        }
        return null;
    }

    private void start(Piece next) throws IOException {
        close();
        piece = next;
        ended = false;
        enter(next, cursor);
    }

    private Optional<Found<T>> walkTo(Origin wanted) throws IOException {
        while (current != null || advance()) {
            Found<T> at = Objects.requireNonNull(current);
            boolean isInFile = at.origin.file().equals(wanted.file());
            long distance = byBytesAlone ? 0 : at.origin.offset() - wanted.offset();
            if (isInFile && distance > 0) {
                break;
            }
            current = null;
            if (isInFile && distance == 0 && isSame(at.origin, wanted)) {
                return Optional.of(at);
            }
        }
        return Optional.empty();
    }

    private boolean advance() throws IOException {
        try {
            T value = ended ? null : cursor.next();
            ended = value == null;
            current = ended ? null : new Found<>(value, cursor.origin(), "");
        } catch (AtBadRecord e) {
            return true;
        }
        return !ended;
    }

    /** A whole file is taken as it is now. Of a record over the limit, only the start was kept. */
    private boolean isSame(Origin found, Origin wanted) {
        byte[] kept = wanted.bytes();
        byte[] bytes = found.bytes();
        if (kept == null || bytes == null) {
            return kept == null && bytes == null;
        }
        Provenance then = wanted.provenance();
        Provenance now = Objects.requireNonNull(found.provenance());
        boolean mayBeStart = kept.length == Window.SAMPLE && (then == null || then.head() == null);
        return (!byBytesAlone && then != null && then.size() == now.size() && then.modifiedAt() == now.modifiedAt())
                || Arrays.equals(
                        kept,
                        0,
                        kept.length,
                        bytes,
                        0,
                        mayBeStart ? Math.min(kept.length, bytes.length) : bytes.length);
    }

    @Override
    public void close() throws IOException {
        piece = null;
        current = null;
        leave(cursor);
    }

    @Override
    public <C> C decode(ContentCodec<C> codec, byte[] bytes) throws IOException {
        return engine.decode(codec, bytes);
    }

    @Override
    public BadRecords badRecords() {
        return stops;
    }

    /** The first reading has counted what lies between the records. */
    @Override
    public void count(FormatCounter counter) {}
}
