package io.splitwright.runtime.format.archive;

import io.splitwright.runtime.format.compression.ArchiveLibrary;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.listing.ListedFile;
import io.splitwright.runtime.format.listing.Selection;
import io.splitwright.runtime.format.source.ArchiveFound;
import io.splitwright.runtime.format.source.Sources;
import io.splitwright.runtime.format.store.Entry;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Finds an archive that was unpacked beside itself, so that its records would be read twice. */
public final class Unpacked {
    /** A tar file has no list, and planning cannot wait for all of it. Its first members show that it was unpacked. */
    private static final long TAR_REACH = 16 << 20;

    private final NavigableMap<String, Long> looseSizes = new TreeMap<>();
    private final Selection selection;
    private final Codecs codecs;
    private final InputStorage storage;

    private Unpacked(InputPolicy policy, Codecs codecs, InputStorage.Opener opener) {
        this.selection = Selection.ofMembers(policy, codecs);
        this.codecs = codecs;
        this.storage = new InputStorage(opener);
    }

    /** Opens only the archives that have other input in or below their folder. */
    public static void refuse(
            Collection<ListedFile> files, InputPolicy policy, Codecs codecs, InputStorage.Opener opener)
            throws IOException {
        List<ListedFile> archives = files.stream()
                .filter(file -> policy.readsMembers()
                        && FileKind.namesArchive(file.entry().location()))
                .toList();
        if (archives.isEmpty()) {
            return;
        }
        Unpacked search = new Unpacked(policy, codecs, opener);
        files.stream()
                .map(ListedFile::entry)
                .filter(file -> file.length() > 0 && !FileKind.namesArchive(file.location()))
                .forEach(file -> search.looseSizes.put(file.location(), file.length()));
        for (ListedFile archive : archives) {
            Optional<String> twins = search.twinsOf(archive);
            if (twins.isPresent()) {
                throw new IOException("Both " + twins.get() + " are input. By their names and sizes the archive was"
                        + " unpacked there, and its data would be read twice. Remove the archive or its unpacked files,"
                        + " or set " + InputPolicy.ARCHIVES + " to false; if the two differ, rename the file.");
            }
        }
    }

    private Optional<String> twinsOf(ListedFile archive) {
        Entry entry = archive.entry();
        String nearest = looseSizes.ceilingKey(entry.parent());
        if (nearest == null || !nearest.startsWith(entry.parent())) {
            return Optional.empty();
        }
        Piece piece = archive.piece(0, entry.length());
        Predicate<String> wanted = selection.members(piece.relativePath());
        List<String> folders = List.of(entry.parent(), Selection.withoutArchiveExtension(entry.location()) + "/");
        try (InputFile file = storage.open(piece)) {
            ArchiveFound found = Sources.archiveIn(file, codecs);
            try (ArchiveLibrary.Reader reader = OpenArchive.in(file, found, codecs)) {
                long passed = 0;
                for (ArchiveLibrary.Item item; passed < TAR_REACH && (item = reader.next()) != null; ) {
                    String name = String.join("/", MemberCursor.partsOf(item));
                    if (!wanted.test(name)) {
                        continue;
                    }
                    for (String folder : folders) {
                        if (looseSizes.getOrDefault(folder + name, -1L) == item.size()) {
                            return Optional.of(entry.location() + "/" + name + " and " + folder + name);
                        }
                    }
                    passed += found.kind() == FileKind.TAR ? item.size() : 0;
                }
            }
        } catch (IOException | RuntimeException e) {
            return Optional.empty(); // Its task will say what is wrong.
        }
        return Optional.empty();
    }
}
