package io.splitwright.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import io.splitwright.processor.support.Compiler;
import io.splitwright.processor.support.Errors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** How the processor gets along with other processors and with build tools. */
class RoundsTest {
    @TempDir
    Path folder;

    /** Stands for any other processor: in the first round it generates one source file. */
    private static class Generator extends AbstractProcessor {
        private final String name;
        private final String source;
        private boolean done;

        Generator(String name, String source) {
            this.name = name;
            this.source = source;
        }

        @Override
        public Set<String> getSupportedAnnotationTypes() {
            return Set.of("*");
        }

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            if (!done) {
                done = true;
                try (Writer out =
                        processingEnv.getFiler().createSourceFile(name).openWriter()) {
                    out.write(source);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return false;
        }
    }

    @ParameterizedTest
    @EnumSource
    void waitsForWhatAnotherProcessorGenerates(Compiler compiler) throws IOException {
        List<Processor> others = List.of(
                new Generator("p.Colour", "package p; public enum Colour { RED }"),
                new Generator("p.Limits", "package p; public interface Limits { String MOST = \"3KiB\"; }"),
                new Generator("p.ColourCodec", """
                        package p;
                        public class ColourCodec implements io.splitwright.runtime.ContentCodec<Colour> {
                            public Colour decode(byte[] bytes) { return Colour.RED; }
                            public byte[] encode(Colour colour) { return new byte[0]; }
                        }
                        """));
        Compiler.Result result = compiler.compile(folder, entry -> true, others, """
                package p;
                public class Outer {
                    @Shuffled public record Key(List<Colour> colours) {}
                    @WholeFileInput(maxFileSize = Limits.MOST) public record Small(@Content String text) {}
                    @WholeFileInput public record Swatch(@Content(codec = ColourCodec.class) Colour colour) {}
                    @FormatJob public static class Sort {
                        @MapStep Swatch map(Swatch swatch) { return swatch; }
                        @GroupBy Colour key(Swatch swatch) { return swatch.colour(); }
                        @ReduceStep List<Outer.Named> reduce(Colour key, List<Swatch> all) { return List.of(); }
                    }
                    @WholeFileInput public record Named(@FilePath String path, @Content String text) {}
                }
                """);

        assertThat(Errors.messages(result)).isEmpty();
        assertThat(result.classes().resolve("p").toFile().list())
                .contains("Outer_KeyJobs.class", "Outer_SwatchRecordReader.class", "Outer_SortDriver.class");
        assertThat(result.generated().resolve("p/Outer_SmallFiles.java"))
                .content()
                .contains("maxFileSize(3L * 1024)");
    }

    @Test
    void aFailureOfOursIsAnErrorAndNoCrash() throws IOException {
        String source = "@Shuffled\nrecord Key(int id) {} // ! internal-error";
        Processor squatter = new Generator("KeyJobs", "class KeyJobs {}");
        Errors.assertMarked(Compiler.JAVAC.compile(folder, entry -> true, List.of(squatter), source), source);
    }

    @Test
    void everyBuildGivesTheSameSourceWithEitherCompiler() throws IOException {
        String source = """
                @WholeFileInput(include = {"*.b", "*.a"})
                public record Note(@FilePath String path, @Content String text) {
                    @Shuffled public record Key(List<Note> notes, Optional<Year> year, DayOfWeek day) {}
                }
                """;
        assertThat(generatedBy(Compiler.JAVAC, source))
                .hasSize(7)
                .isEqualTo(generatedBy(Compiler.JAVAC, source))
                .isEqualTo(generatedBy(Compiler.ECJ, source));
    }

    private Map<String, String> generatedBy(Compiler compiler, String source) throws IOException {
        Path generated = compiler.compile(folder, source).generated();
        Map<String, String> files = new TreeMap<>();
        for (String name : generated.toFile().list()) {
            files.put(name, Files.readString(generated.resolve(name)));
        }
        return files;
    }

    @Test
    void eachFileHasOneOriginatingElementAsGradleRequires() throws IOException {
        List<String> origins = new ArrayList<>();
        Processor ours = new SplitwrightProcessor();
        Processor watched = spy(Processor.class, ours, (method, arguments) -> {
            if (method.equals("init")) {
                arguments[0] = withWatchedFiler((ProcessingEnvironment) arguments[0], origins);
            }
        });
        Compilation compilation = com.google.testing.compile.Compiler.javac()
                .withProcessors(watched)
                .compile(JavaFileObjects.forSourceString("Copy", """
                        import io.splitwright.annotations.*;
                        @FormatJob class Copy { @MapStep Note map(Note note) { return note; } }
                        @WholeFileInput record Note(@Content String text) {}
                        """));

        assertThat(compilation.errors()).isEmpty();
        assertThat(origins).hasSize(9).allMatch(origin -> origin.matches("(Copy|Note)\\w+ from \\[\\1]"));
        assertThat(Path.of("target/classes/META-INF/gradle/incremental.annotation.processors"))
                .hasContent(SplitwrightProcessor.class.getName() + ",isolating");
    }

    private static ProcessingEnvironment withWatchedFiler(ProcessingEnvironment real, List<String> origins) {
        Filer filer = spy(
                Filer.class,
                real.getFiler(),
                (method, arguments) -> origins.add(arguments[0] + " from " + List.of((Element[]) arguments[1])));
        return (ProcessingEnvironment) Proxy.newProxyInstance(
                RoundsTest.class.getClassLoader(),
                new Class<?>[] {ProcessingEnvironment.class},
                (proxy, method, arguments) ->
                        method.getName().equals("getFiler") ? filer : method.invoke(real, arguments));
    }

    private static <T> T spy(Class<T> type, T real, BiConsumer<String, Object[]> before) {
        return type.cast(Proxy.newProxyInstance(
                RoundsTest.class.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    before.accept(method.getName(), arguments);
                    return method.invoke(real, arguments);
                }));
    }
}
