package io.splitwright.cli.copybook;

import io.splitwright.cli.copybook.sample.DataFile;
import io.splitwright.cli.copybook.syntax.CopybookParser;
import io.splitwright.cli.copybook.syntax.Item;
import io.splitwright.cli.input.StorageOptions;
import io.splitwright.cli.shell.UsageError;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.hadoop.fs.FileStatus;

/** The paths that {@code infer} was given: copybooks, and perhaps files of their records. */
public record CopybookFiles(List<String> copybooks, List<String> data, StorageOptions storage) {
    private static final int MOST_BYTES = 4 << 20;
    private static final int TELLING_BYTES = 32 << 10;
    private static final Pattern SUFFIX = Pattern.compile("(?is).*\\.(cpy|cpb|cob|cbl|cobol|copy|copybook)");

    /** None if no path is a copybook, by its name or by its start. */
    public static Optional<CopybookFiles> among(List<String> paths, StorageOptions storage) throws IOException {
        CopybookFiles files = new CopybookFiles(new ArrayList<>(), new ArrayList<>(), storage);
        for (String path : paths) {
            boolean isCopybook = SUFFIX.matcher(path).matches()
                    || (files.copybooks.isEmpty()
                            && files.data.size() < 2
                            && files.start(path, TELLING_BYTES)
                                    .filter(CopybookParser::recognizes)
                                    .isPresent());
            (isCopybook ? files.copybooks : files.data).add(path);
        }
        return files.copybooks.isEmpty() ? Optional.empty() : Optional.of(files);
    }

    List<Item> records() throws IOException {
        List<Item> records = new ArrayList<>();
        for (String path : copybooks) {
            try (InputStream in = storage.open(path)) {
                byte[] content = in.readNBytes(MOST_BYTES + 1);
                UsageError.require(
                        content.length <= MOST_BYTES, path + " is over 4 MiB, which is too long for a copybook.");
                records.addAll(CopybookParser.parse(path, content, other -> start(other, MOST_BYTES)));
            }
        }
        return records;
    }

    /** The first 4 MiB of the data. */
    List<DataFile> sample() throws IOException {
        List<DataFile> files = new ArrayList<>();
        int room = MOST_BYTES;
        for (String given : data) {
            for (String path : filesAt(given)) {
                if (room < 0) {
                    return files;
                }
                try (InputStream in = unzipped(new BufferedInputStream(storage.open(path)))) {
                    byte[] bytes = in.readNBytes(room + 1);
                    room -= bytes.length;
                    files.add(new DataFile(path, ByteBuffer.wrap(bytes), room >= 0));
                }
            }
        }
        UsageError.require(
                data.isEmpty() || room < MOST_BYTES,
                "There are no data in " + String.join(", ", data) + ". Give the copybook alone.");
        return files;
    }

    private static InputStream unzipped(InputStream in) throws IOException {
        in.mark(3);
        boolean isGzip = in.read() == 0x1f && in.read() == 0x8b && in.read() == 8;
        in.reset();
        return isGzip ? new GZIPInputStream(in) : in;
    }

    private List<String> filesAt(String path) throws IOException {
        Optional<Path> local = storage.local(path);
        Stream<String> all;
        if (local.isEmpty()) {
            org.apache.hadoop.fs.Path remote = storage.hadoopPath(path);
            all = Stream.of(remote.getFileSystem(storage.configuration()).listStatus(remote))
                    .filter(FileStatus::isFile)
                    .map(file -> file.getPath().toString());
        } else if (Files.isDirectory(local.get())) {
            try (Stream<Path> below = Files.walk(local.get())) {
                all = below.filter(Files::isRegularFile).map(Path::toString).toList().stream();
            }
        } else {
            return List.of(path);
        }
        return all.filter(file -> !file.matches(".*[/\\\\][._][^/\\\\]*")
                        && !SUFFIX.matcher(file).matches())
                .sorted()
                .toList();
    }

    /** None for what is no plain file: a pipe must be left for its one reader. */
    private Optional<byte[]> start(String path, int size) throws IOException {
        if (storage.local(path)
                .filter(local -> path.equals("-") || !Files.isRegularFile(local))
                .isPresent()) {
            return Optional.empty();
        }
        try (InputStream in = storage.open(path)) {
            return Optional.of(in.readNBytes(size));
        } catch (UsageError e) {
            return Optional.empty();
        }
    }
}
