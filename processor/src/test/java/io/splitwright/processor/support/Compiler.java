package io.splitwright.processor.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.processor.SplitwrightProcessor;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;

/** The compilers that the processor must work with, run on real files with every warning on. */
public enum Compiler {
    // path and classfile: Hadoop's jars name jars and annotations that they do not bring.
    JAVAC(ToolProvider::getSystemJavaCompiler, List.of("-Xlint:all,-path,-classfile", "-Werror", "--release", "17")),
    ECJ(EclipseCompiler::new, List.of("-17"));

    private static final Pattern PACKAGE = Pattern.compile("^package ([\\w.]+);", Pattern.MULTILINE);
    private static final Pattern TYPE = Pattern.compile(
            "^(?:[a-z]+ )*(?:record|class|interface|enum|@interface) ([\\p{L}\\w$]+)", Pattern.MULTILINE);
    private static final String IMPORTS = "import io.splitwright.annotations.*; import io.splitwright.runtime.*;"
            + " import java.math.*; import java.time.*; import java.util.*; import java.util.stream.*; ";

    /** What a compile left behind. */
    public record Result(List<Diagnostic<? extends JavaFileObject>> diagnostics, Path classes, Path generated) {}

    @SuppressWarnings("ImmutableEnumChecker") // A constructor reference.
    private final Supplier<JavaCompiler> compiler;

    @SuppressWarnings("ImmutableEnumChecker") // From List.of.
    private final List<String> options;

    Compiler(Supplier<JavaCompiler> compiler, List<String> options) {
        this.compiler = compiler;
        this.options = options;
    }

    public Result compile(Path folder, String... sources) throws IOException {
        return compile(folder, jar -> true, List.of(), sources);
    }

    /** Compiles with the part of the class path that passes {@code keep}, and with more processors before ours. */
    public Result compile(Path folder, Predicate<String> keep, List<Processor> others, String... sources)
            throws IOException {
        Path root = Files.createTempDirectory(folder, name());
        Path classes = Files.createDirectory(root.resolve("classes"));
        Path generated = Files.createDirectory(root.resolve("generated"));
        List<Path> files = new ArrayList<>();
        for (String source : sources) {
            Path file = root.resolve(qualifiedName(source).replace('.', '/') + ".java");
            Files.createDirectories(file.getParent());
            files.add(Files.writeString(file, withImports(source)));
        }
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(keep)
                .collect(joining(File.pathSeparator));
        List<String> arguments = new ArrayList<>(options);
        arguments.addAll(List.of("-cp", classPath, "-d", classes.toString(), "-s", generated.toString()));
        arguments.addAll(List.of("-encoding", "UTF-8"));

        JavaCompiler tool = compiler.get();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager manager = tool.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
            JavaCompiler.CompilationTask task = tool.getTask(
                    Writer.nullWriter(),
                    manager,
                    diagnostics,
                    arguments,
                    null,
                    manager.getJavaFileObjectsFromPaths(files));
            task.setProcessors(Stream.concat(others.stream(), Stream.of(new SplitwrightProcessor()))
                    .toList());
            task.call();
        }
        return new Result(diagnostics.getDiagnostics(), classes, generated);
    }

    /** The name of the first top-level type, which must start its line. */
    static String qualifiedName(String source) {
        Matcher type = TYPE.matcher(source);
        assertThat(type.find()).as("a type starts a line of %s", source).isTrue();
        Matcher declared = PACKAGE.matcher(source);
        return (declared.find() ? declared.group(1) + "." : "") + type.group(1);
    }

    /** Adds the usual imports without moving any line. */
    static String withImports(String source) {
        Matcher declared = PACKAGE.matcher(source);
        int at = declared.find() ? declared.end() : 0;
        return source.substring(0, at) + IMPORTS + source.substring(at);
    }
}
