package io.splitwright.runtime.split;

import io.splitwright.runtime.split.Entry.Block;
import io.splitwright.runtime.split.Entry.Kind;
import io.splitwright.runtime.storage.LocalDisk;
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
import org.apache.hadoop.fs.FileSystem;

/** Lists the local disk through the JDK. Hadoop starts a process for each file, and fails on a colon in a name. */
final class LocalDirectories implements Directories {
    private static final List<Block> ONE_LOCAL_BLOCK =
            List.of(new Block(0, new Placement(List.of("localhost"), List.of(), List.of())));

    private final long blockSize;

    LocalDirectories(FileSystem fs) {
        blockSize = fs.getDefaultBlockSize(fs.getWorkingDirectory());
    }

    @Override
    public Optional<Entry> find(String location) throws IOException {
        Path path = LocalDisk.path(location);
        try {
            return Optional.of(describe(path, location, LocalDisk.location(path.toRealPath())));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    @Override
    public List<Entry> list(Entry directory) throws IOException {
        boolean resolved = directory.identity().equals(directory.location());
        List<Entry> entries = new ArrayList<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(LocalDisk.path(directory.location()))) {
            for (Path path : paths) {
                String location = LocalDisk.location(path);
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
        String real = link ? LocalDisk.location(path.toRealPath()) : identity;
        if (!LocalDisk.spells(location, path)) {
            if (target.isDirectory()) {
                throw Selection.unspellable(location);
            }
            return Entry.withoutContent(location, real, Kind.UNSPELLABLE, link);
        }
        if (!target.isRegularFile()) {
            return Entry.withoutContent(location, real, target.isDirectory() ? Kind.DIRECTORY : Kind.SPECIAL, link);
        }
        long modifiedAt = target.lastModifiedTime().toMillis();
        return new Entry(location, real, Kind.FILE, link, target.size(), modifiedAt, blockSize, ONE_LOCAL_BLOCK);
    }
}
