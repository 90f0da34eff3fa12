package io.splitwright.runtime.format.archive;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.compression.ArchiveLibrary;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.listing.Selection;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.Cursor;
import io.splitwright.runtime.format.scan.Engine;
import io.splitwright.runtime.format.scan.ForwardingEngine;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.scan.Replay;
import io.splitwright.runtime.format.source.ArchiveFound;
import io.splitwright.runtime.format.source.Sources;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Quietly;
import io.splitwright.runtime.format.store.StorageException;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shows another cursor each member of an archive as a file, in a folder of the archive's name. Other files pass through.
 * All members belong to the archive's first piece.
 *
 * @param <T> the record type
 */
public final class MemberCursor<T> extends ForwardingEngine implements Cursor<T> {
    /** A member up to this size is held, so that going back in it does not open the archive again. */
    private static final int HELD_SIZE = 4 << 20;

    private final boolean wholeFiles;
    private final InputPolicy policy;
    private final Cursor<T> inner;
    private @Nullable Selection selection;
    private @Nullable Walk walk;

    private MemberCursor(Function<Engine, Cursor<T>> cursors, InputPolicy policy, Engine engine) {
        super(engine);
        this.policy = policy;
        this.wholeFiles = policy.cutting() == InputPolicy.Cutting.WHOLE_FILES;
        this.inner = cursors.apply(this);
    }

    public static <T> Cursor<T> around(Function<Engine, Cursor<T>> cursors, InputPolicy policy, Engine engine) {
        return InputPolicy.ARCHIVES.get(engine.settings(), policy.readsMembers())
                ? new MemberCursor<>(cursors, policy, engine)
                : cursors.apply(engine);
    }

    @Override
    public boolean readsAhead(Piece piece) {
        return inner.readsAhead(piece);
    }

    @Override
    public void start(Piece piece) throws IOException {
        // A whole file goes by its name, since a document or a jar is a zip file too. So does a file that was listed
        // only for its members.
        boolean named = FileKind.namesArchive(piece.location());
        if (wholeFiles
                ? named || piece.knownLength() < 0
                : named && !selection().isIncluded(piece.relativePath())) {
            enter(piece, null);
            return;
        }
        try {
            inner.start(piece);
        } catch (IOException e) {
            enter(piece, StorageException.among(e, ArchiveFound.class).orElseThrow(() -> e));
        }
    }

    /** The folders and the name of a member. */
    static List<String> partsOf(ArchiveLibrary.Item item) {
        return Stream.of(item.name().split("/", -1))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .toList();
    }

    private Selection selection() {
        if (selection == null) {
            selection = Selection.ofMembers(policy, codecs());
        }
        return selection;
    }

    private void enter(Piece piece, @Nullable ArchiveFound found) throws IOException {
        inner.end();
        Walk started = new Walk(piece, outer.file(), selection());
        walk = started;
        if (!piece.startsFile()) {
            Quietly.close(found == null ? null : found.data());
            return;
        }
        try {
            started.reader = OpenArchive.in(
                    started.file, found != null ? found : Sources.archiveIn(started.file, codecs()), codecs());
        } catch (IOException | RuntimeException e) {
            throw started.failure(e);
        }
    }

    @Override
    public @Nullable T next() throws IOException {
        return walk == null ? inner.next() : walk.next();
    }

    @Override
    public void end() throws IOException {
        Walk left = walk;
        walk = null;
        try (left) {
            inner.end();
        }
    }

    @Override
    public Cursor<T> direct() {
        return walk == null ? inner.direct() : this;
    }

    @Override
    public Piece piece() {
        return inner.piece();
    }

    @Override
    public long offset() {
        return inner.offset();
    }

    @Override
    public Origin origin() {
        return inner.origin();
    }

    @Override
    public Optional<Replay<T>> newReplay() {
        return inner.newReplay();
    }

    @Override
    public long bytesIntoPiece() {
        return walk == null ? inner.bytesIntoPiece() : walk.file.position();
    }

    @Override
    public InputStorage storage() {
        return walk == null ? outer.storage() : new InputStorage(Objects.requireNonNull(walk.member));
    }

    @Override
    public InputFile file() throws IOException {
        if (walk == null) {
            return outer.file();
        }
        Piece piece = inner.piece();
        walk.opened = piece.length() <= HELD_SIZE
                ? storage().load(piece.location(), piece.length(), piece.modifiedAt())
                : storage().open(piece);
        return walk.opened;
    }

    /** The way through one archive. */
    private final class Walk implements Closeable {
        private final Piece archive;
        private final InputFile file;
        private final Predicate<String> wanted;

        /** Whether it is input for its own name, so that it cannot be a stray. */
        private final boolean askedFor;

        private ArchiveLibrary.@Nullable Reader reader;
        private @Nullable Member member;
        private @Nullable InputFile opened;
        private long index = -1;
        private boolean anyTaken;

        Walk(Piece archive, InputFile file, Selection selection) {
            this.archive = archive;
            this.file = file;
            this.wanted = selection.members(archive.relativePath());
            this.askedFor = !policy.includes().isEmpty() && selection.isIncluded(archive.relativePath());
        }

        @Nullable
        T next() throws IOException {
            T record = member == null ? null : inner.next();
            while (record == null && reader != null) {
                leaveMember();
                inner.end();
                ArchiveLibrary.Item item = nextItem(reader);
                if (item == null) {
                    close();
                } else if (enterMember(reader, item)) {
                    record = inner.next();
                }
            }
            return record;
        }

        private ArchiveLibrary.@Nullable Item nextItem(ArchiveLibrary.Reader members) throws IOException {
            try {
                ArchiveLibrary.Item item = members.next();
                if (item != null) {
                    index++;
                    return item;
                }
                if (askedFor && !anyTaken && index >= 0) {
                    throw new IOException(
                            "none of its members matches " + policy.includes() + ". Add a pattern for them");
                }
                file.requireUnchanged();
                return null;
            } catch (IOException | RuntimeException e) {
                throw failure(e);
            }
        }

        private boolean enterMember(ArchiveLibrary.Reader members, ArchiveLibrary.Item item) throws IOException {
            List<String> parts = partsOf(item);
            String name = String.join("/", parts);
            String location = archive.location() + "/" + name;
            if (item.type() == ArchiveLibrary.Type.SPECIAL || !wanted.test(name)) {
                count(FormatCounter.MEMBERS_PASSED_OVER);
                return false;
            }
            anyTaken = true;
            if (parts.isEmpty() || parts.contains("..") || item.type() == ArchiveLibrary.Type.HARD_LINK) {
                String reason = item.type() == ArchiveLibrary.Type.HARD_LINK
                        ? "the member is a hard link, with no data of its own. Make the archive with tar --hard-dereference"
                        : "the member's name is empty or has a \"..\", which could lead out of a folder";
                badRecords().countSeen();
                badRecords().reject(new Origin(location, 0, null), new BadRecordException(reason));
                return false;
            }
            boolean bare = item.type() == ArchiveLibrary.Type.SHARDED_FILE || archive.knownLength() < 0;
            int relativeStart = bare ? location.length() - name.length() : archive.relativeStart();
            member = new Member(outer.storage(), codecs(), archive, index);
            member.lend(members, item);
            inner.start(new Piece(location, relativeStart, 0, item.size(), item.size(), item.modifiedAt()));
            return true;
        }

        private void leaveMember() {
            if (member != null) {
                member.takeBack();
            }
            Quietly.close(opened);
            member = null;
            opened = null;
        }

        IOException failure(Exception cause) throws IOException {
            Optional<StorageException> storage = StorageException.behind(cause);
            if (storage.isPresent()) {
                return storage.get();
            }
            file.requireUnchanged();
            String place = archive.location() + (index < 0 ? "" : " after its member " + (index + 1));
            String reason =
                    cause instanceof IOException && cause.getMessage() != null ? cause.getMessage() : cause.toString();
            return new IOException("Cannot read " + BadRecords.describe(place, reason), cause);
        }

        @Override
        public void close() {
            leaveMember();
            Quietly.close(reader);
            reader = null;
        }
    }
}
