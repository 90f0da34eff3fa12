package io.splitwright.processor.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.CompilationSubject;
import com.google.testing.compile.JavaFileObjects;
import io.splitwright.processor.SplitwrightProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;

/** Holds generated source to the files in {@code src/test/golden}. {@code -Dgolden.update} rewrites them. */
public final class Golden {
    private Golden() {}

    /** Compiles without a warning, and compares all that is generated with the folder {@code name}. */
    public static void assertGenerates(String name, String... sources) throws IOException {
        Compilation compilation = com.google.testing.compile.Compiler.javac()
                .withProcessors(new SplitwrightProcessor())
                .withOptions("-Xlint:all,-path,-classfile")
                .compile(Stream.of(sources)
                        .map(source -> JavaFileObjects.forSourceString(
                                Compiler.qualifiedName(source), Compiler.withImports(source)))
                        .toList());
        CompilationSubject.assertThat(compilation).succeededWithoutWarnings();

        Map<String, String> generated = new TreeMap<>();
        for (JavaFileObject file : compilation.generatedSourceFiles()) {
            generated.put(
                    Path.of(file.getName()).getFileName().toString(),
                    file.getCharContent(true).toString());
        }
        Path folder = Path.of("src/test/golden", name);
        if (Boolean.getBoolean("golden.update")) {
            Files.createDirectories(folder);
            for (Map.Entry<String, String> file : generated.entrySet()) {
                Files.writeString(folder.resolve(file.getKey()), file.getValue());
            }
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrderElementsOf(generated.keySet());
        for (Map.Entry<String, String> file : generated.entrySet()) {
            assertThat(file.getValue()).isEqualTo(Files.readString(folder.resolve(file.getKey())));
        }
    }
}
