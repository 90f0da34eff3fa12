package io.splitwright.cli.convert;

import io.splitwright.cli.input.StorageOptions;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.LocalDisk;
import io.splitwright.runtime.format.store.Quietly;
import io.splitwright.runtime.format.store.Reasons;
import io.splitwright.runtime.hadoop.fs.Stores;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A file that is written under a hidden name beside its place. It goes when it is closed, or the process is stopped. */
abstract class Draft implements Closeable {
    final String hidden = ".splitwright-" + UUID.randomUUID() + ".tmp";
    private final Thread cleaner = new Thread(() -> Quietly.close(this::discard));
    private @Nullable OutputStream out;
    private boolean discarded;

    /** Nothing is written yet. A file that {@code isPrivate} is for its owner alone. */
    static Draft of(String path, boolean isPrivate, StorageOptions storage) throws IOException {
        Optional<Path> local = storage.local(path);
        UsageError.require(!path.equals("-"), "The output is a file. For a pipe, use splitwright cat --to.");
        UsageError.require(!path.endsWith("/"), "The output is one file, and " + path + " names a folder.");
        return local.isPresent()
                ? new Local(local.get(), isPrivate)
                : new Remote(storage.hadoopPath(path), isPrivate, storage);
    }

    /** Its final place, as an input's location would name it. */
    abstract String location();

    /** What is at that place now. Anything but a plain file counts as a directory. */
    abstract Directory.Kind present() throws IOException;

    /** A local folder with room for the output. */
    abstract Path scratch();

    abstract OutputStream create() throws IOException;

    abstract void move(boolean replaces) throws IOException;

    abstract void deleteDraft() throws IOException;

    abstract void deletePublished() throws IOException;

    final synchronized OutputStream stream() throws IOException {
        requireAlive();
        if (out == null) {
            Runtime.getRuntime().addShutdownHook(cleaner);
            out = create();
        }
        return out;
    }

    final synchronized void publish(boolean replaces) throws IOException {
        stream().close();
        move(replaces);
    }

    private void requireAlive() throws IOException {
        if (discarded) {
            throw new IOException("The conversion was stopped");
        }
    }

    private synchronized void discard() throws IOException {
        discarded = true;
        deleteDraft();
    }

    @Override
    public final void close() {
        Quietly.close(out, this::discard, () -> Runtime.getRuntime().removeShutdownHook(cleaner));
    }

    private static final class Local extends Draft {
        private final Path target;
        private final Path draft;
        private final boolean isPrivate;

        Local(Path path, boolean isPrivate) throws IOException {
            // A link stays, and its target is replaced.
            this.target = Files.isRegularFile(path) ? path.toRealPath() : path.toAbsolutePath();
            this.draft = target.resolveSibling(hidden);
            this.isPrivate = isPrivate;
        }

        @Override
        String location() {
            return LocalDisk.DEFAULT.location(target);
        }

        @Override
        Directory.Kind present() {
            return Files.isRegularFile(target)
                    ? Directory.Kind.FILE
                    : Files.exists(target) ? Directory.Kind.DIRECTORY : Directory.Kind.ABSENT;
        }

        @Override
        Path scratch() {
            return Objects.requireNonNull(draft.getParent());
        }

        @Override
        OutputStream create() throws IOException {
            if (!Files.isDirectory(scratch())) {
                Files.createDirectories(scratch());
            }
            OutputStream file = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW);
            PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
            if (view != null && (isPrivate || Files.exists(target))) {
                view.setPermissions(
                        isPrivate
                                ? PosixFilePermissions.fromString("rw-------")
                                : Files.getPosixFilePermissions(target));
            }
            return file;
        }

        @Override
        void move(boolean replaces) throws IOException {
            if (replaces) {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.move(draft, target);
            }
            // Hadoop's checksum of the file that was replaced would make the new one look damaged.
            Files.deleteIfExists(target.resolveSibling("." + target.getFileName() + ".crc"));
        }

        @Override
        void deleteDraft() throws IOException {
            Files.deleteIfExists(draft);
        }

        @Override
        void deletePublished() throws IOException {
            Files.deleteIfExists(target);
        }
    }

    private static final class Remote extends Draft {
        private final String location;
        private final String name;
        private final Directory folder;

        Remote(org.apache.hadoop.fs.Path path, boolean isPrivate, StorageOptions storage) throws IOException {
            UsageError.require(!path.isRoot(), "The output is one file, and " + path + " names a folder.");
            this.location = path.toString();
            this.name = path.getName();
            this.folder = Stores.directory(
                    path.getParent(), storage.configuration(), isPrivate ? OptionalInt.of(077) : OptionalInt.empty());
        }

        @Override
        String location() {
            return location;
        }

        @Override
        Directory.Kind present() throws IOException {
            return folder.kind(name);
        }

        @Override
        Path scratch() {
            return Path.of(System.getProperty("java.io.tmpdir"));
        }

        @Override
        OutputStream create() throws IOException {
            return folder.create(hidden);
        }

        /** Not every store renames over a file, so the old one steps aside until the new one is there. */
        @Override
        void move(boolean replaces) throws IOException {
            String old = hidden + ".old";
            boolean stepsAside = replaces && folder.has(name);
            if (stepsAside) {
                folder.move(name, old);
            }
            try {
                if (!folder.moveIfFree(hidden, name)) {
                    throw new IOException("a file of that name has appeared meanwhile");
                }
            } catch (IOException e) {
                if (stepsAside && !folder.moveIfFree(old, name)) {
                    throw new IOException(Reasons.of(e) + ". The earlier file is now " + old, e);
                }
                throw e;
            }
            folder.delete(old);
        }

        @Override
        void deleteDraft() throws IOException {
            folder.delete(hidden);
        }

        @Override
        void deletePublished() throws IOException {
            folder.delete(name);
        }
    }
}
