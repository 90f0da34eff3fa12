package io.splitwright.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** A test with files of its own. */
public abstract class Folder {
    @TempDir
    protected Path folder;

    protected Path file(String name, String content) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }

    /** {@code Row.java}, with the usual imports. */
    protected Path source(String declaration) throws IOException {
        return file(
                "Row.java",
                "import io.splitwright.annotations.*; import java.math.*; import java.time.*; import java.util.*;\n"
                        + declaration);
    }

    protected List<String> names(String below) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve(below))) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
