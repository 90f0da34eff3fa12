package io.splitwright.runtime.format.plain;

import io.splitwright.runtime.format.archive.Unpacked;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.layout.FileLayout;
import io.splitwright.runtime.format.layout.SplittableLayout;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.listing.ListedFile;
import io.splitwright.runtime.format.listing.Listing;
import io.splitwright.runtime.format.scan.BadRecordPolicy;
import io.splitwright.runtime.format.source.Sources;
import io.splitwright.runtime.format.store.Entry;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.LocalDisk;
import io.splitwright.runtime.format.store.LocalStore;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Quietly;
import io.splitwright.runtime.format.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Reads files in plain Java.
 *
 * @param <T> the record type
 */
public final class PlainInput<T> {
    private final FileLayout<T> layout;
    private final InputPolicy policy;
    private final PlainOptions options;
    private final PlainRejects rejects;
    private final Codecs codecs = new PlainCodecs();

    public PlainInput(FileLayout<T> layout, InputPolicy declared, BadRecordPolicy badRecords, PlainOptions options) {
        this.layout = layout;
        this.options = options;
        this.policy = declared.under(options.settings(), 1, declared.maxSize(), declared.recursive());
        this.rejects = new PlainRejects(badRecords, options);
    }

    public Stream<T> read(Path path) throws IOException {
        LocalDisk disk = new LocalDisk(path.getFileSystem());
        Store store = new LocalStore(disk, new LocalStore.Traits(Shares.LARGEST_PIECE, 0, true, bytes -> {}));
        // A path such as "." or "a/.." must not leave its dots in the locations below it.
        Path absolute = path.toAbsolutePath();
        Path plain = absolute.equals(absolute.normalize()) ? absolute : absolute.toRealPath();
        Entry entry = store.find(disk.location(plain)).orElseThrow(() -> new NoSuchFileException(path.toString()));
        if (entry.kind() == Entry.Kind.SPECIAL) {
            return read(Files.newInputStream(path));
        }
        return stream(
                entry.kind() == Entry.Kind.DIRECTORY
                        ? list(store, entry)
                        : List.of(new ListedFile(entry, entry.parent().length()).piece(0, entry.length())),
                store);
    }

    public Stream<T> read(InputStream in) {
        boolean goesBack = layout instanceof SplittableLayout<T> records && records.readsEndFirst();
        return stream(List.of(OpenStream.PIECE), new OpenStream(in, goesBack)).onClose(() -> Quietly.close(in));
    }

    /** The files of a folder that are read. There is at least one. */
    public static Listing.Result list(Store store, Entry folder, InputPolicy policy, Codecs codecs) throws IOException {
        Listing listing = new Listing(
                policy, codecs, location -> true, (same, directories) -> List.of(store.list(directories.get(0))), 1);
        listing.add(store, folder.location(), List.of(folder), true);
        Listing.Result result = listing.finish();
        if (!result.marked().isEmpty()) {
            throw new IOException(Listing.unfinished(result.marked().get(0), Listing.UNFINISHED));
        }
        if (result.files().isEmpty()) {
            throw listing.nothingIn(folder.location());
        }
        Unpacked.refuse(result.files(), policy, codecs, store);
        return result;
    }

    private List<Piece> list(Store store, Entry folder) throws IOException {
        Listing.Result result = list(store, folder, policy, codecs);
        result.passedOver().forEach(options::count);
        return result.files().stream()
                .map(file -> file.piece(0, file.entry().length()))
                .toList();
    }

    private Stream<T> stream(List<Piece> files, InputStorage.Opener opener) {
        PlainEngines<T> engines =
                new PlainEngines<>(layout, policy, options, codecs, new InputStorage(opener), rejects);
        Shares shares = new Shares(PieceSpliterator.weight(files), policy);
        return StreamSupport.stream(new PieceSpliterator<>(engines, files, shares, file -> canCut(file, opener)), false)
                .onClose(engines::close);
    }

    private boolean canCut(Piece file, InputStorage.Opener opener) {
        return policy.cutting() == InputPolicy.Cutting.AUTO
                && file.knownLength() >= 0
                && layout.whyNotCut(Sources.planningName(file.location(), opener), codecs)
                        .isEmpty();
    }
}
