package io.splitwright.cli.input;

import io.splitwright.cli.shell.UsageError;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A user's jars and folders of classes, behind our own. */
public record ClassPath(List<Path> entries) {
    /** As for {@code java}, {@code lib/*} stands for the jars in a folder. Hadoop parts its -libjars by commas. */
    static ClassPath parse(List<String> texts) throws IOException {
        List<Path> entries = new ArrayList<>();
        for (String entry : String.join(File.pathSeparator, texts).split("[," + File.pathSeparator + "]", -1)) {
            Path path = Path.of(entry.replaceAll("\\*$", ""));
            UsageError.require(Files.exists(path), "The class path names " + path + ", which does not exist.");
            if (entry.endsWith("*") && Files.isDirectory(path)) {
                try (Stream<Path> files = Files.list(path)) {
                    files.filter(file -> file.toString().endsWith(".jar"))
                            .sorted()
                            .forEach(entries::add);
                }
            } else if (!entry.isEmpty()) {
                entries.add(path);
            }
        }
        return new ClassPath(entries);
    }

    ClassLoader loader() {
        ClassLoader own = ClassPath.class.getClassLoader();
        return entries.isEmpty()
                ? own
                : new URLClassLoader(entries.stream().map(ClassPath::url).toArray(URL[]::new), own);
    }

    private static URL url(Path path) {
        try {
            return path.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
