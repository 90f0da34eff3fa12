package io.splitwright.cli.input;

import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.RecordFormat;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A mixin for the record that a command takes as its first argument. The command's own start at index 1. */
public final class RecordOptions {
    public static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([^\\s;]+)\\s*;");

    @Parameters(
            index = "0",
            paramLabel = "RECORD",
            description = "A .java file, or the full name of a class on --class-path.")
    String name = "";

    @Option(
            names = "--record",
            paramLabel = "NAME",
            order = 98,
            description = "Which record of the file, if it has several.")
    String wanted = "";

    @Option(
            names = {"--class-path", "-cp", "-libjars"},
            paramLabel = "JARS",
            order = 99,
            description = "Jars and folders with the record, what it needs, or a file system of Hadoop's.")
    List<String> classPath = new ArrayList<>();

    /** As it was typed. */
    public String name() {
        return name;
    }

    /** The record's source, unless it was named as a class. */
    public Optional<String> source() throws IOException {
        Path file = Path.of(name);
        if (!name.endsWith(".java")) {
            UsageError.require(
                    !Files.isRegularFile(file) && !name.contains("/"),
                    "The record comes first, as a .java file or a class name, and " + name + " is neither."
                            + " To get one, run splitwright infer on a sample.");
            return Optional.empty();
        }
        return Optional.of(read(name));
    }

    /** The text of a source file. */
    public static String read(String name) throws IOException {
        Path file = Path.of(name);
        UsageError.require(
                Files.isRegularFile(file) && Files.isReadable(file), "There is no file " + name + " to read.");
        try {
            return Files.readString(file).replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw new UsageError(name + " is not UTF-8 text. Save it as that.");
        }
    }

    /** Compiles or loads the record. Its loader becomes this thread's, through which Hadoop finds classes. */
    public RecordFormat<?> format() throws IOException {
        return load(false);
    }

    /** The same, with the classes that Hadoop needs: see {@link HadoopFormats#of}. */
    public RecordFormat<?> formatForHadoop() throws IOException {
        return load(true);
    }

    /** The format of another text of the record's source, under the same options. */
    public RecordFormat<?> compile(String source, boolean withHadoop) throws IOException {
        return new RecordCompiler(ClassPath.parse(classPath), sourceRoot(source), withHadoop)
                .compile(name, source, wanted);
    }

    /** What loads the classes of {@code --class-path}. */
    public ClassLoader loader() throws IOException {
        return ClassPath.parse(classPath).loader();
    }

    private RecordFormat<?> load(boolean withHadoop) throws IOException {
        Optional<String> source = source();
        RecordFormat<?> format;
        try {
            format = source.isPresent() ? compile(source.get(), withHadoop) : RecordFormat.named(name, loader());
        } catch (IllegalArgumentException e) {
            throw new UsageError(String.valueOf(e.getMessage()).replace("on the class path", "on --class-path"));
        }
        Thread.currentThread().setContextClassLoader(format.schema().type().getClassLoader());
        return format;
    }

    /** The folder above those of its package. */
    private List<Path> sourceRoot(String source) {
        Matcher declared = PACKAGE.matcher(source);
        Path root = Path.of(name).toAbsolutePath().normalize().getParent();
        String[] parts = declared.find() ? declared.group(1).split("\\.", -1) : new String[0];
        for (int i = parts.length - 1; i >= 0 && root != null; i--) {
            root = root.endsWith(parts[i]) ? root.getParent() : null;
        }
        return root == null ? List.of() : List.of(root);
    }
}
