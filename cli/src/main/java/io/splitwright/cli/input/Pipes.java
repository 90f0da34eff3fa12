package io.splitwright.cli.input;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Keeps what pipes give in temporary files, for a command that reads its input more than once. */
public final class Pipes implements Closeable {
    private final List<String> paths = new ArrayList<>();
    private final List<Path> copies = new ArrayList<>();

    /** Copies each pipe until it has given more than {@code limit} bytes. */
    public Pipes(List<String> given, StorageOptions storage, long limit) throws IOException {
        for (String text : given) {
            Optional<Path> pipe = storage.local(text)
                    .filter(path -> text.equals("-")
                            || (Files.isReadable(path) && !Files.isRegularFile(path) && !Files.isDirectory(path)));
            paths.add(
                    pipe.isEmpty()
                            ? text
                            : copy(text.equals("-") ? System.in : Files.newInputStream(pipe.get()), limit));
        }
    }

    private String copy(InputStream pipe, long limit) throws IOException {
        Path folder = Files.createTempDirectory("splitwright-");
        Path file = folder.resolve("stdin");
        for (Path made : List.of(folder, file)) {
            made.toFile().deleteOnExit();
            copies.add(0, made);
        }
        try (pipe;
                OutputStream out = Files.newOutputStream(file)) {
            byte[] buffer = new byte[1 << 16];
            int count;
            for (long copied = 0; copied <= limit && (count = pipe.read(buffer)) >= 0; copied += count) {
                out.write(buffer, 0, count);
            }
        }
        return file.toString();
    }

    /** The given paths, with a file for each pipe. */
    public List<String> paths() {
        return paths;
    }

    @Override
    public void close() throws IOException {
        for (Path copy : copies) {
            Files.deleteIfExists(copy);
        }
    }
}
