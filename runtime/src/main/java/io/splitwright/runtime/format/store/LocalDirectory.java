package io.splitwright.runtime.format.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A directory on a local disk, reached through the JDK. Without its native library Hadoop starts a {@code chmod} process
 * for each file, and its checksum files cannot go with a name that holds a colon. This writes no checksum files.
 */
public final class LocalDirectory implements Directory {

    private static final Set<StandardOpenOption> NEW_FILE =
            Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);

    private final LocalDisk disk;
    private final String root;
    private final Mode fileMode;
    private final Mode directoryMode;
    private final Mode parentMode;

    LocalDirectory(LocalDisk disk, String root, int usualUmask, int umask) {
        this.disk = disk;
        this.root = root;
        parentMode = new Mode(0777 & ~usualUmask);
        fileMode = new Mode(0666 & ~umask);
        directoryMode = new Mode(0777 & ~umask);
    }

    @Override
    public boolean isLocal() {
        return true;
    }

    @Override
    public OutputStream create(String name) throws IOException {
        Path file = resolve(name);
        OutputStream out;
        try {
            out = createFile(file);
        } catch (NoSuchFileException e) {
            makeParent(file);
            out = createFile(file);
        }
        try {
            fileMode.enforce(file);
        } catch (IOException e) {
            Quietly.close(out);
            throw e;
        }
        return out;
    }

    private OutputStream createFile(Path file) throws IOException {
        return Channels.newOutputStream(Files.newByteChannel(file, NEW_FILE, fileMode.atCreation));
    }

    @Override
    public InputStream open(String name) throws IOException {
        return Files.newInputStream(resolve(name));
    }

    @Override
    public void makeDirectories(String name) throws IOException {
        makeDirectory(resolve(name));
    }

    private void makeParent(Path path) throws IOException {
        makeDirectory(Objects.requireNonNull(path.getParent()));
    }

    private void makeDirectory(Path directory) throws IOException {
        if (Files.isDirectory(directory)) {
            return;
        }
        makeParent(directory);
        Mode mode = directory.startsWith(resolve("")) ? directoryMode : parentMode;
        try {
            mode.enforce(Files.createDirectory(directory, mode.atCreation));
        } catch (FileAlreadyExistsException e) {
            if (!Files.isDirectory(directory)) {
                throw e;
            }
        }
    }

    @Override
    public Kind kind(String name) throws IOException {
        try {
            return Files.readAttributes(resolve(name), BasicFileAttributes.class)
                            .isDirectory()
                    ? Kind.DIRECTORY
                    : Kind.FILE;
        } catch (NoSuchFileException e) {
            return Kind.ABSENT;
        }
    }

    @Override
    public List<String> list(String name) throws IOException {
        try (Stream<Path> entries = Files.list(resolve(name))) {
            return entries.map(entry -> lastSegment(disk.location(entry))).toList();
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (UncheckedIOException e) {
            throw new IOException("Cannot list " + resolve(name) + ": " + e.getMessage(), e);
        }
    }

    @Override
    public void move(String from, String to) throws IOException {
        Files.move(resolve(from), resolve(to));
    }

    @Override
    public boolean moveIfFree(String from, String to) throws IOException {
        try {
            move(from, to);
            return true;
        } catch (FileAlreadyExistsException e) {
            return false;
        }
    }

    @Override
    public void delete(String name) throws IOException {
        Path path = resolve(name);
        if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
            deleteTree(path);
        } else if (Files.deleteIfExists(path)) {
            String last = lastSegment(name);
            Files.deleteIfExists(resolve(name.substring(0, name.length() - last.length()) + "." + last + ".crc"));
        }
    }

    @Override
    public void deleteIfEmpty(String name) throws IOException {
        try {
            if (Files.isDirectory(resolve(name), NOFOLLOW_LINKS)) {
                Files.deleteIfExists(resolve(name));
            }
        } catch (DirectoryNotEmptyException e) {
            // It stays, as asked.
        }
    }

    public static void deleteTree(Path path) throws IOException {
        if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                for (Path entry : entries) {
                    deleteTree(entry);
                }
            }
        }
        Files.deleteIfExists(path);
    }

    private Path resolve(String name) {
        return disk.path(name.isEmpty() ? root : root + "/" + name);
    }

    private static String lastSegment(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    @Override
    public String toString() {
        return root;
    }

    /** The permissions that Hadoop's umask asks for. */
    private static final class Mode {
        final FileAttribute<Set<PosixFilePermission>> atCreation;
        private volatile boolean creationSuffices;

        Mode(int bits) {
            StringBuilder spelled = new StringBuilder();
            for (int i = 0; i < 9; i++) {
                spelled.append((bits & 0400 >> i) == 0 ? '-' : "rwx".charAt(i % 3));
            }
            atCreation = PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(spelled.toString()));
        }

        /** The process's own umask may take more away at creation. If it spares one file, it spares all. */
        void enforce(Path created) throws IOException {
            if (creationSuffices) {
                return;
            }
            if (Files.getPosixFilePermissions(created).equals(atCreation.value())) {
                creationSuffices = true;
            } else {
                Files.setPosixFilePermissions(created, atCreation.value());
            }
        }
    }
}
