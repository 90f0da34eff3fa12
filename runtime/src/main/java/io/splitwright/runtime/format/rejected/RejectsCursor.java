package io.splitwright.runtime.format.rejected;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.archive.MemberCursor;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.listing.RejectNames;
import io.splitwright.runtime.format.listing.Selection;
import io.splitwright.runtime.format.scan.Cursor;
import io.splitwright.runtime.format.scan.Engine;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.scan.Provenance;
import io.splitwright.runtime.format.scan.Replay;
import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the records that a file of rejected ones holds, each as from its own file and offset. Other files pass through.
 * All lines belong to the file's first piece.
 *
 * @param <T> the record type
 */
public final class RejectsCursor<T> implements Cursor<T> {
    private static final Setting<Boolean> ENABLED = Setting.ofBoolean("splitwright.input.rejected");

    private final Function<Engine, Cursor<T>> cursors;
    private final InputPolicy policy;
    private final Engine engine;
    private final Cursor<T> plain;
    private @Nullable Walk walk;

    private RejectsCursor(Function<Engine, Cursor<T>> cursors, InputPolicy policy, Engine engine) {
        this.cursors = cursors;
        this.policy = policy;
        this.engine = engine;
        this.plain = cursors.apply(engine);
    }

    /** An engine's cursor: one of a layout, which also reads the members of archives, and rejected records. */
    public static <T> Cursor<T> around(Function<Engine, Cursor<T>> layout, InputPolicy policy, Engine engine) {
        Function<Engine, Cursor<T>> cursors = each -> MemberCursor.around(layout, policy, each);
        return ENABLED.get(engine.settings(), true)
                ? new RejectsCursor<>(cursors, policy, engine)
                : cursors.apply(engine);
    }

    @Override
    public boolean readsAhead(Piece piece) {
        return plain.readsAhead(piece);
    }

    @Override
    public void start(Piece piece) throws IOException {
        if (RejectNames.isInput(piece.location(), piece.relativePath())) {
            walk = new Walk(piece);
        } else {
            plain.start(piece);
        }
    }

    @Override
    public @Nullable T next() throws IOException {
        return walk == null ? plain.next() : walk.next();
    }

    @Override
    public Cursor<T> direct() {
        return walk == null ? plain.direct() : this;
    }

    @Override
    public Piece piece() {
        return walk == null ? plain.piece() : walk.line().file();
    }

    @Override
    public long offset() {
        return walk == null ? plain.offset() : origin().offset();
    }

    @Override
    public Origin origin() {
        return walk == null ? plain.origin() : walk.line().origin();
    }

    @Override
    public long bytesIntoPiece() {
        return walk == null ? plain.bytesIntoPiece() : walk.characters;
    }

    @Override
    public void end() throws IOException {
        Walk left = walk;
        walk = null;
        engine.badRecords().endRetry();
        if (left == null) {
            plain.end();
        } else if (left.originals != null) {
            left.originals.close();
        }
    }

    /** The way through one file of lines. */
    private final class Walk {
        private final Piece piece;
        private final LineNumberReader lines;
        private final Selection selection = Selection.ofMembers(policy, engine.codecs());
        private final Optional<Replay<T>> replay = plain.newReplay();
        private final Optional<String> step = engine.settings().get(RejectNames.STEP);
        private @Nullable Originals<T> originals;
        private @Nullable KeptLine line;
        private @Nullable Origin above;
        private long characters;

        Walk(Piece piece) throws IOException {
            this.piece = piece;
            this.lines = new LineNumberReader(new InputStreamReader(engine.file(), UTF_8));
        }

        KeptLine line() {
            return Objects.requireNonNull(line);
        }

        @Nullable
        T next() throws IOException {
            for (String text; piece.startsFile() && (text = lines.readLine()) != null; ) {
                characters += text.length();
                T record = text.isBlank() ? null : read(parse(text));
                if (record != null) {
                    engine.badRecords().countSeen();
                    return record;
                }
            }
            engine.file().requireUnchanged();
            return null;
        }

        private KeptLine parse(String text) throws IOException {
            line = KeptLine.parse(text, above)
                    .orElseThrow(() -> new IOException(
                            "Line " + lines.getLineNumber() + " of " + piece.location() + " is not a rejected record"));
            above = line.origin();
            return line;
        }

        private @Nullable T read(KeptLine kept) throws IOException {
            if (isOfStep(kept) || isOfOtherInput(kept)) {
                engine.count(FormatCounter.OTHER_REJECTS);
                return null;
            }
            if (!engine.badRecords().isRetrying()) {
                engine.badRecords().startRetry(piece.location());
            }
            // A line without provenance says nothing of its file's header and spellings, so that file comes first.
            boolean triedFile = kept.origin().provenance() == null;
            Optional<Originals.Found<T>> found = triedFile ? findOriginal(kept) : Optional.empty();
            try {
                return found.isPresent() ? take(found.get()) : decode(kept);
            } catch (Replay.NeedsFile e) {
                found = triedFile ? found : findOriginal(kept);
                return found.isPresent() ? take(found.get()) : reject(lacksFile(e));
            }
        }

        /** The first release gave no type, and kept what a reduce step rejected as its {@code toString()}. */
        private boolean isOfStep(KeptLine kept) {
            return kept.type().isPresent()
                    || piece.location().startsWith("/r-", piece.location().lastIndexOf('/'))
                    || !kept.origin().file().contains(":/");
        }

        /** A job with several inputs keeps the rejects of all in one folder. */
        private boolean isOfOtherInput(KeptLine kept) {
            if (step.isPresent() && kept.step().isPresent() && !step.equals(kept.step())) {
                return true;
            }
            Provenance known = kept.origin().provenance();
            boolean isWholeFile = kept.origin().bytes() == null;
            return isWholeFile != replay.isEmpty()
                    || (known != null
                            && !selection.isIncluded(known.path())
                            && Stream.of(kept.origin().file().split("/", -1)).noneMatch(FileKind::namesArchive));
        }

        private @Nullable T decode(KeptLine kept) throws IOException, Replay.NeedsFile {
            Origin origin = kept.origin();
            byte[] bytes = origin.bytes();
            if (bytes == null || replay.isEmpty()) {
                throw new Replay.NeedsFile("a whole file is not kept");
            }
            Provenance known = origin.provenance();
            Provenance.Head head = known == null ? replay.get().assumeHead(kept.reason()) : known.head();
            if (head == null) {
                throw new Replay.NeedsFile("its line does not hold all of its frame, or of its header");
            }
            try {
                return replay.get().read(kept.file(), origin.offset(), bytes, head);
            } catch (IOException | RuntimeException e) {
                return reject(e);
            }
        }

        /** Anyone who can put a file among the inputs could name any other, so only a job's own folder is believed. */
        private Optional<Originals.Found<T>> findOriginal(KeptLine kept) throws IOException {
            if (!RejectNames.isInFolder(piece.location())) {
                return Optional.empty();
            }
            if (originals == null) {
                originals = new Originals<>(cursors, policy, engine);
            }
            return originals.find(kept);
        }

        private @Nullable T take(Originals.Found<T> found) throws IOException {
            Origin origin = found.origin();
            line = new KeptLine(
                    new Origin(origin.file(), line().origin().offset(), origin.bytes(), () -> 0, origin.provenance()),
                    found.reason(),
                    Optional.empty(),
                    line().step());
            return found.value() != null ? found.value() : reject(new BadRecordException(found.reason()));
        }

        private BadRecordException lacksFile(Replay.NeedsFile cause) {
            return new BadRecordException("this rejected record can only be read from its own file, because "
                    + cause.getMessage()
                    + (RejectNames.isInFolder(piece.location())
                            ? ", but that file is gone or has no such record there. Put it back as it was"
                            : ". To allow that, move " + piece.location() + " into a folder named "
                                    + RejectNames.FOLDER));
        }

        private @Nullable T reject(Exception cause) throws IOException {
            engine.badRecords().countSeen();
            engine.badRecords().reject(line().origin(), cause);
            return null;
        }
    }
}
