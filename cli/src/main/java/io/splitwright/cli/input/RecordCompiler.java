package io.splitwright.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.cli.shell.UsageError;
import io.splitwright.processor.SplitwrightProcessor;
import io.splitwright.runtime.RecordFormat;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles a record's source in memory, with the processor.
 *
 * @param sourcePath where the sources of the other types that it names are looked for
 * @param withHadoop whether Hadoop's formats are generated too, which takes longer
 */
public record RecordCompiler(ClassPath classPath, List<Path> sourcePath, boolean withHadoop) {
    private static final List<String> OPTIONS = List.of("-implicit:class", "-Xprefer:source", "-Xmaxerrs", "20");

    /** The format of the type that is named like {@code file}, or else of the only one that has a layout. */
    public static RecordFormat<?> format(String file, String source) throws IOException {
        return new RecordCompiler(new ClassPath(List.of()), List.of(), false).compile(file, source, "");
    }

    /** Takes the simple name of the wanted type, or none. Each error of the source is a line of a UsageError. */
    public RecordFormat<?> compile(String file, String source, String wanted) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        UsageError.require(
                javac != null, "This Java has no compiler. Use a JDK, or name a compiled record with --class-path.");
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager disk = javac.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
            Stream<Path> own = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .map(Path::of);
            disk.setLocationFromPaths(
                    StandardLocation.CLASS_PATH,
                    Stream.concat(own, classPath.entries().stream()).toList());
            disk.setLocationFromPaths(StandardLocation.SOURCE_PATH, sourcePath);
            MemoryFiles files =
                    new MemoryFiles(disk, withHadoop || !classPath.entries().isEmpty());
            JavaCompiler.CompilationTask task = javac.getTask(
                    Writer.nullWriter(), files, diagnostics, OPTIONS, null, List.of(MemoryFiles.source(file, source)));
            task.setProcessors(List.of(new SplitwrightProcessor()));
            if (task.call()) {
                return choose(files, file, wanted);
            }
        }
        List<String> errors = diagnostics.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .flatMap(each -> describe(each, file))
                .distinct()
                .toList();
        if (!withHadoop && errors.toString().contains("hadoop")) {
            return new RecordCompiler(classPath, sourcePath, true).compile(file, source, wanted);
        }
        throw new UsageError(errors);
    }

    /** The processor puts all problems of one place in one message. */
    private static Stream<String> describe(Diagnostic<? extends JavaFileObject> error, String file) {
        String place = (error.getSource() == null ? file : error.getSource().getName())
                + (error.getLineNumber() > 0 ? ":" + error.getLineNumber() : "");
        String message = error.getMessage(Locale.ROOT).replaceAll("\\n +(symbol|location): +", ", $1 ");
        return Stream.of(message.split("\\n\\s*(?=\\[splitwright:)", -1)).map(problem -> place + ": " + problem);
    }

    private RecordFormat<?> choose(MemoryFiles files, String file, String wanted) {
        ClassLoader loader = files.loader(classPath.loader());
        List<String> names = new ArrayList<>(files.classNames());
        names.removeIf(name -> !files.classNames().contains(name.replace('$', '_') + "Files"));
        UsageError.require(
                !names.isEmpty(),
                file + " has no record with a layout. Give one an annotation such as @DelimitedInput.");
        String simple = wanted.isEmpty() ? file.replaceAll(".*[/\\\\]|\\.java$", "") : wanted.replace('$', '.');
        List<String> matching = names.stream()
                .filter(name -> ("." + name.replace('$', '.')).endsWith("." + simple))
                .toList();
        List<String> outermost = names.stream()
                .filter(name -> names.stream().noneMatch(outer -> name.startsWith(outer + "$")))
                .toList();
        List<String> chosen = matching.isEmpty() && wanted.isEmpty() ? outermost : matching;
        UsageError.require(
                chosen.size() == 1,
                "Say with --record which record of " + file + " is meant: "
                        + String.join(", ", names).replace('$', '.') + ".");
        return RecordFormat.named(chosen.get(0), loader);
    }
}
