package io.splitwright.processor;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.processor.support.Compiler;
import io.splitwright.processor.support.Errors;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Legal declarations that trip up generators. Each compiles without a warning, and then
 * copies a file through a generated map-reduce job.
 */
class AwkwardDeclarationsTest {
    private static final String JOB = """
            @FormatJob
            class Copy {
                @MapStep THE_RECORD map(THE_RECORD record) { return record; }
                @GroupBy THE_RECORD key(THE_RECORD record) { return record; }
                @ReduceStep java.lang.Iterable<THE_RECORD> reduce(THE_RECORD key, java.lang.Iterable<THE_RECORD> all) {
                    return all;
                }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void componentsNamedAsGeneratedCodeNamesThings() throws Exception {
        assertCopies("p.", "Row", """
                package p;
                @WholeFileInput(charset = "windows-1252")
                public record Row(@FilePath String key, @Content String value, @FileSize long context,
                        @ModifiedAt Instant java, @Offset long in) {
                    @Shuffled
                    public record Key(List<String> key, Optional<Year> record, DayOfWeek out, int[] conf, Row org,
                            Optional<Key> io, String $, List<byte[]> $L, int... wire) {}
                }
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Text", "Path", "Job", "Context", "Counter", "K", "String", "Override", "Wire", "A$b", "Größe"})
    void recordsNamedAsOtherTypesInTheDefaultPackage(String name) throws Exception {
        assertCopies(
                "",
                name,
                "@WholeFileInput\npublic record " + name
                        + "(@FilePath java.lang.String path, @Content java.lang.String text) {}");
    }

    @Test
    void neighboursNamedAsTypesOfJavaLang() throws Exception {
        assertCopies("in.out.", "Row", """
                package in.out;
                @WholeFileInput
                public record Row(@FilePath java.lang.String path, @Content byte[] bytes) {}
                class String {}
                class Object {}
                class Override {}
                class Throwable {}
                class System {}
                class Configuration {}
                """);
    }

    @Test
    void nestedAndPackagePrivate() throws Exception {
        assertCopies("p.", "Outer.Middle.Row", """
                package p;
                class Outer {
                    interface Middle {
                        @WholeFileInput
                        record Row(@FilePath String path, @Content(codec = Whole.class) Words words) {}
                    }
                    record Words(List<String> all) {}
                    static class Whole implements ContentCodec<Words> {
                        Whole(org.apache.hadoop.conf.Configuration conf) {}
                        @Override public Words decode(byte[] bytes) { return new Words(List.of(new String(bytes))); }
                        @Override public byte[] encode(Words words) { return words.all().get(0).getBytes(); }
                    }
                }
                """);
    }

    @Test
    void annotationStringsStayText() throws Exception {
        assertCopies("p.", "Row", """
                package p;
                @WholeFileInput(include = {"$L$$", "*/x", "a\\"b'", "\\\\u000a", "é写\\ud83d", "a\\nb", "*.txt"})
                public record Row(@FilePath String path, @Content String text) {}
                """);
    }

    @Test
    void typeAnnotationsAccessorsConstructorsAndItsOwnGeneratedClass() throws Exception {
        assertCopies("p.", "Row", """
                package p;
                import org.jspecify.annotations.*;
                @WholeFileInput
                public record Row(@FilePath @NonNull String path, @Content byte @Nullable [] bytes) {
                    public Row { Objects.requireNonNull(path); }
                    public Row(String path) { this(path, null); }
                    @Override public String path() { return path; }
                    public static RowInputFormat format() { return new RowInputFormat(); }
                    public static final RowOutputFormat<String> OUTPUT = new RowOutputFormat<>();
                    @Shuffled public record Key(List<@Nullable String> names, java.time.@Nullable Year year) {}
                }
                """);
    }

    @Test
    void deprecatedTypes() throws IOException {
        assertThat(Compiler.JAVAC.compile(folder, """
                package p;
                @Deprecated @WholeFileInput
                public record Row(@FilePath String path, @Deprecated(forRemoval = true) @Content String text) {}
                """).diagnostics()).isEmpty();
    }

    private void assertCopies(String packagePrefix, String record, String source) throws Exception {
        String job = (packagePrefix.isEmpty() ? "" : "package " + packagePrefix.replaceAll("\\.$", ";\n"))
                + JOB.replace("THE_RECORD", record);
        assertThat(Errors.messages(Compiler.ECJ.compile(folder, source, job))).isEmpty();
        Compiler.Result result = Compiler.JAVAC.compile(folder, source, job);
        assertThat(result.diagnostics()).isEmpty();

        Path input = Files.writeString(folder.resolve("a.txt"), "hello");
        Path output = folder.resolve("out");
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {result.classes().toUri().toURL()})) {
            Configuration conf = new Configuration();
            conf.setClassLoader(loader);
            conf.set("hadoop.tmp.dir", folder.resolve("tmp").toString());
            conf.setInt("mapreduce.task.io.sort.mb", 1);
            Tool driver = (Tool) loader.loadClass(packagePrefix + "CopyDriver")
                    .getConstructor()
                    .newInstance();
            ClassLoader before = Thread.currentThread().getContextClassLoader();
            Thread.currentThread().setContextClassLoader(loader);
            try {
                assertThat(ToolRunner.run(conf, driver, new String[] {input.toString(), output.toString()}))
                        .isZero();
            } finally {
                Thread.currentThread().setContextClassLoader(before);
            }
        }
        assertThat(output.resolve("a.txt")).hasContent("hello");
    }
}
