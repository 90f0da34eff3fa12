package io.splitwright.runtime.format.plain;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.compression.MissingCodecException;
import io.splitwright.runtime.format.layout.FileLayout;
import io.splitwright.runtime.format.layout.SplittableLayout;
import io.splitwright.runtime.format.layout.WholeFiles;
import io.splitwright.runtime.format.sink.OutputCompression;
import io.splitwright.runtime.format.sink.PartLayout;
import io.splitwright.runtime.format.sink.PartSink;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.LocalDirectory;
import io.splitwright.runtime.format.store.LocalDisk;
import io.splitwright.runtime.format.store.Quietly;
import io.splitwright.runtime.format.store.Reasons;
import io.splitwright.runtime.format.wholefile.Folder;
import io.splitwright.runtime.format.wholefile.FolderSink;
import io.splitwright.runtime.format.wholefile.Shards;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Writes files in plain Java. They are made under a hidden name beside their place, and renamed when they are whole.
 *
 * @param <T> the record type
 */
public final class PlainOutput<T> {
    private interface Sink<T> {
        void write(T record) throws IOException;
    }

    private interface Drafting {
        void write(Path target, Path draft) throws IOException;
    }

    private final PlainOptions options;
    private final Codecs codecs = new PlainCodecs();

    public PlainOutput(PlainOptions options) {
        if (options.handler() != null) {
            throw new IllegalArgumentException(
                    "onBadRecord is for reading. A record that cannot be written is an error.");
        }

        this.options = options;
    }

    public void write(FileLayout<T> layout, Path path, Stream<? extends T> records) throws IOException {
        if (layout instanceof WholeFiles<T> files) {
            publish(path, (target, draft) -> {
                if (FileKind.namesTar(target.toString())) {
                    writeTar(files, target, draft, records);
                } else {
                    writeFolder(files, target, draft, records);
                }
            });
        } else {
            writeParts(SplittableLayout.of(layout), path, records);
        }
    }

    /** Writes one file, or a folder of partitions. */
    public void writeParts(PartLayout<T> layout, Path path, Stream<? extends T> records) throws IOException {
        try (PartSink<T> sink = new PartSink<>(layout, options.settings())) {
            publish(path, (target, draft) -> {
                if (sink.isPartitioned()) {
                    writePartitions(sink, layout, target, draft, records);
                } else {
                    writeFile(sink, layout, target, draft, records);
                }
            });
        }
    }

    private static void publish(Path path, Drafting drafting) throws IOException {
        // A link stays, and its target is replaced.
        Path target = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
        Path draft = target.resolveSibling(".splitwright-" + UUID.randomUUID() + ".tmp");
        try {
            drafting.write(target, draft);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (MissingCodecException e) {
            throw new IOException("Cannot write " + path + ": " + e.getMessage() + ".", e);
        } catch (FileSystemException e) {
            throw new IOException("Cannot write " + path + ": " + Reasons.of(e), e);
        } finally {
            Quietly.close(() -> LocalDirectory.deleteTree(draft));
        }
        // Hadoop's checksum of the file that was replaced would make the new one look damaged.
        Files.deleteIfExists(target.resolveSibling("." + target.getFileName() + ".crc"));
    }

    private void writeFile(PartSink<T> sink, PartLayout<T> layout, Path target, Path draft, Stream<? extends T> records)
            throws IOException {
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new IOException("Cannot write " + target + ": it is a folder or a device. Name a file.");
        }
        Codec codec = codecs.forName(target.toString());
        Optional<FileKind> claimed = FileKind.named(target.toString());
        if (layout.compressesItself()) {
            if ((codec != null || claimed.isPresent())
                    && !target.toString().toLowerCase(Locale.ROOT).endsWith(layout.extension())) {
                throw new IOException("Cannot write " + target + ": a " + layout.extension()
                        + " file is compressed within, and is no other kind of file. End its name in "
                        + layout.extension() + ".");
            }
        } else if (FileKind.namesTar(target.toString()) || (claimed.isPresent() && codec == null)) {
            throw new IOException("Cannot write " + target + ": by its name it would be "
                    + (codec == null ? claimed.orElseThrow() : FileKind.TAR).description()
                    + ". Name a plain or a compressed file, such as a .gz.");
        }
        Files.createDirectories(draft.getParent());
        try (OutputStream file = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
            keepPermissions(target, draft);
            sink.open(target.toString(), folder -> codec == null ? file : codec.create(file));
            drain(records, sink::write);
            sink.finish();
        }
        options.count(FormatCounter.FILES_WRITTEN, 1);
    }

    private static void keepPermissions(Path replaced, Path draft) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(replaced, PosixFileAttributeView.class);
        if (view != null && Files.exists(replaced)) {
            Files.setPosixFilePermissions(draft, view.readAttributes().permissions());
        }
    }

    private void writePartitions(
            PartSink<T> sink, PartLayout<T> layout, Path target, Path draft, Stream<? extends T> records)
            throws IOException {
        Optional<Codec> codec =
                layout.compressesItself() ? Optional.empty() : OutputCompression.find(options.settings(), codecs);
        String name =
                "part-00000" + layout.extension() + codec.map(Codec::extension).orElse("");
        LocalDisk disk = startFolder(
                target, draft, "Name a folder; the setting splitwright.output.compression compresses its files");
        // Not their streams, each of which keeps the last array that it was given.
        List<WritableByteChannel> files = new ArrayList<>();
        try {
            sink.open(name, folder -> {
                WritableByteChannel channel = create(disk, disk.location(draft), Directory.join(folder, name));
                files.add(channel);
                OutputStream file = Channels.newOutputStream(channel);
                return codec.isEmpty() ? file : codec.get().create(file);
            });
            drain(records, sink::write);
            // A folder without any file is refused as input.
            sink.requireFile();
            sink.finish();
        } finally {
            files.forEach(Quietly::close);
        }
        options.count(FormatCounter.FILES_WRITTEN, files.size());
    }

    private static LocalDisk startFolder(Path target, Path draft, String advice) throws IOException {
        // A name such as example.com.br is far more common than a file of brotli.
        Optional<FileKind> claimed = FileKind.named(target.toString())
                .filter(kind -> kind.family() != FileKind.Family.TABLE && kind != FileKind.BROTLI);
        if (claimed.isPresent() && !Files.isDirectory(target)) {
            throw new IOException("Cannot write " + target + ": by its name it would be "
                    + claimed.get().description() + ", but these records go in a folder. " + advice + ".");
        }
        if (Files.exists(target) && !isEmptyFolder(target)) {
            throw new FileAlreadyExistsException(
                    target.toString(), null, "whole files and partitions go in a new or an empty folder");
        }
        Files.createDirectories(draft);
        keepPermissions(target, draft);
        return new LocalDisk(draft.getFileSystem());
    }

    private void writeFolder(WholeFiles<T> files, Path target, Path draft, Stream<? extends T> records)
            throws IOException {
        LocalDisk disk = startFolder(target, draft, "Name a folder, or a tar file such as a .tar.gz");
        String root = disk.location(draft);
        Folder folder = (name, body) -> {
            try (OutputStream out = Channels.newOutputStream(create(disk, root, name))) {
                body.writeTo(out);
            }
            options.count(FormatCounter.FILES_WRITTEN, 1);
        };
        writeAll(files, records, folder);
    }

    private void writeTar(WholeFiles<T> files, Path target, Path draft, Stream<? extends T> records)
            throws IOException {
        Codec codec = codecs.forName(target.toString());
        Files.createDirectories(draft.getParent());
        try (OutputStream file = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW);
                Shards tar = new Shards(codecs, Long.MAX_VALUE, ending -> codec == null ? file : codec.create(file))) {
            keepPermissions(target, draft);
            tar.current();
            writeAll(files, records, tar);
        }
        options.count(FormatCounter.FILES_WRITTEN, 1);
    }

    private void writeAll(WholeFiles<T> files, Stream<? extends T> records, Folder folder) throws IOException {
        FolderSink<T> sink = files.newSink(options.settings(), codecs, counter -> options.count(counter, 1));
        drain(
                records,
                record -> sink.write(
                        record,
                        () -> {
                            throw new IllegalArgumentException(
                                    "A " + record.getClass().getSimpleName()
                                            + " needs a @FilePath component to name its file.");
                        },
                        folder));
    }

    private static WritableByteChannel create(LocalDisk disk, String root, String name) throws IOException {
        String objection = Folder.objection(name);
        if (objection != null) {
            throw new IOException("Cannot write \"" + name + "\": " + objection + ".");
        }
        Path file = disk.path(root + "/" + name);
        try {
            Files.createDirectories(file.getParent());
            return Files.newByteChannel(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        } catch (FileAlreadyExistsException e) {
            throw new IOException(
                    "Two records have the path \"" + name
                            + "\", or one has a folder of it. Give each a path of its own.",
                    e);
        }
    }

    private static boolean isEmptyFolder(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return false;
        }
        try (Stream<Path> entries = Files.list(path)) {
            return entries.findAny().isEmpty();
        }
    }

    /** On this thread, since a parallel stream would hold all the records that are ready before their turn. */
    private void drain(Stream<? extends T> records, Sink<T> sink) throws IOException {
        try {
            records.sequential().forEachOrdered(record -> {
                try {
                    sink.write(record);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }
}
