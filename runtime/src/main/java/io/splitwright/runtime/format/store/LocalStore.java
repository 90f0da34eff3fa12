package io.splitwright.runtime.format.store;

import io.splitwright.runtime.format.store.Entry.Block;
import io.splitwright.runtime.format.store.Entry.Kind;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongConsumer;

/** Reaches the local disk through the JDK. Hadoop starts a process for each file, and fails on a colon in a name. */
public final class LocalStore implements Store {
    private static final List<Block> ONE_LOCAL_BLOCK =
            List.of(new Block(0, new Placement(List.of("localhost"), List.of(), List.of())));

    private final LocalDisk disk;
    private final Traits traits;

    /**
     * What an engine makes of the local disk.
     *
     * @param verifies whether a file is held to the checksum file that Hadoop left beside it
     * @param bytesRead told of each read
     */
    public record Traits(long blockSize, int umask, boolean verifies, LongConsumer bytesRead) {}

    public LocalStore(LocalDisk disk, Traits traits) {
        this.disk = disk;
        this.traits = traits;
    }

    @Override
    public boolean isLocal() {
        return true;
    }

    @Override
    public OpenFile open(String location, long length, long start, long end) throws IOException {
        return traits.verifies
                ? VerifiedFile.open(disk, location, traits.bytesRead)
                : new LocalFile(disk.path(location), traits.bytesRead);
    }

    @Override
    public Directory directory(String location, OptionalInt umask) {
        return new LocalDirectory(disk, location, traits.umask, umask.orElse(traits.umask));
    }

    @Override
    public Optional<Entry> find(String location) throws IOException {
        if (!location.startsWith(LocalDisk.SCHEME)) {
            return Optional.empty();
        }
        Path path = disk.path(location);
        try {
            return Optional.of(describe(path, location, disk.location(path.toRealPath())));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    @Override
    public List<Entry> list(Entry directory) throws IOException {
        boolean resolved = directory.identity().equals(directory.location());
        List<Entry> entries = new ArrayList<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(disk.path(directory.location()))) {
            for (Path path : paths) {
                String location = disk.location(path);
                String identity = resolved
                        ? location
                        : Entry.child(directory.identity(), location.substring(location.lastIndexOf('/') + 1));
                try {
                    entries.add(describe(path, location, identity));
                } catch (NoSuchFileException e) {
                    // Deleted since the directory was opened, so no longer part of the input.
                }
            }
        } catch (DirectoryIteratorException e) {
            throw new IOException("Cannot list " + directory.location() + ": " + e.getCause(), e);
        } catch (AccessDeniedException e) {
            throw new IOException("Cannot list " + directory.location() + ": no permission for " + e.getFile(), e);
        }
        return entries;
    }

    private Entry describe(Path path, String location, String identity) throws IOException {
        BasicFileAttributes own = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        boolean link = own.isSymbolicLink();
        if (link && !Files.exists(path)) {
            return Entry.withoutContent(location, identity, Kind.BROKEN_LINK, true);
        }
        BasicFileAttributes target = link ? Files.readAttributes(path, BasicFileAttributes.class) : own;
        String real = link ? disk.location(path.toRealPath()) : identity;
        if (!disk.spells(location, path)) {
            if (target.isDirectory()) {
                throw Entry.unspellable(location);
            }
            return Entry.withoutContent(location, real, Kind.UNSPELLABLE, link);
        }
        if (!target.isRegularFile()) {
            return Entry.withoutContent(location, real, target.isDirectory() ? Kind.DIRECTORY : Kind.SPECIAL, link);
        }
        long modifiedAt = target.lastModifiedTime().toMillis();
        return new Entry(location, real, Kind.FILE, link, target.size(), modifiedAt, traits.blockSize, ONE_LOCAL_BLOCK);
    }
}
