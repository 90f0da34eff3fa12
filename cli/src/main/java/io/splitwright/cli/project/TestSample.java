package io.splitwright.cli.project;

import io.splitwright.cli.input.Input;
import io.splitwright.cli.input.StorageOptions;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.layout.SplittableLayout;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.LocalDirectory;
import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The file that a new project tests with: a small sample as it is, or the first records of another, written anew.
 *
 * @param records what plain Java reads from it
 * @param isPacked whether any sample needs the library for archives
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record TestSample(String name, byte[] bytes, List<?> records, boolean isPacked) {
    private static final int LARGEST_COPY = 256 << 10;
    private static final int MOST_RECORDS = 200;

    /** None if no such file can be made, as for a record of whole files. */
    static <T> Optional<TestSample> of(RecordFormat<T> format, List<String> paths, StorageOptions storage)
            throws IOException {
        Input<T> input = new Input<>(format, paths, storage);
        if (!(format.layout() instanceof SplittableLayout<T> layout) || input.size() < 0) {
            return Optional.empty();
        }
        boolean isPacked = input.files().stream()
                .anyMatch(file -> FileKind.namesArchive(file.location())
                        || FileKind.named(file.location())
                                .filter(kind -> kind != FileKind.GZIP)
                                .isPresent());
        Piece first = input.files().get(0);
        Path scratch = Files.createTempDirectory("splitwright-");
        try (Input<T>.Records<T> reader = input.read(input.files(), policy(format))) {
            List<T> start = new ArrayList<>();
            T next;
            while (start.size() < MOST_RECORDS && (next = reader.next()) != null) {
                start.add(next);
            }
            Optional<TestSample> copied = Optional.empty();
            if (first.length() <= LARGEST_COPY) {
                Path copy =
                        scratch.resolve("sample" + first.location().replaceFirst("(?s).*?((\\.\\w{1,8}){0,2})$", "$1"));
                try (InputFile in = reader.storage().open(first)) {
                    Files.write(copy, in.readWhole());
                }
                copied = attempt(format, copy, List.of(), isPacked);
            }
            return copied.or(() -> attempt(format, scratch.resolve("start" + layout.extension()), start, isPacked));
        } finally {
            LocalDirectory.deleteTree(scratch);
        }
    }

    /** Reads a file as the test will, after writing these records to it if there are any. */
    private static <T> Optional<TestSample> attempt(
            RecordFormat<T> format, Path file, List<T> records, boolean isPacked) {
        try {
            if (!records.isEmpty()) {
                format.write(file, records);
            }
            try (Stream<T> read = format.read(file)) {
                return Optional.of(
                        new TestSample("" + file.getFileName(), Files.readAllBytes(file), read.toList(), isPacked));
            }
        } catch (IOException | RuntimeException e) {
            return Optional.empty();
        }
    }

    private static BadRecords policy(RecordFormat<?> format) {
        return new BadRecords(format.badRecordPolicy().skips()) {
            @Override
            protected void skip(Origin origin, String reason) {}
        };
    }
}
