package io.splitwright.processor;

import static io.splitwright.processor.support.Errors.assertMarked;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.processor.support.Compiler;
import io.splitwright.processor.support.Errors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RecordErrorsTest {
    @TempDir
    Path folder;

    @Test
    void layoutOnTheWrongKindOfType() throws IOException {
        assertMarked(folder, """
                class Outer {
                    @WholeFileInput // ! not-a-record
                    static class Plain { @Content String text; }
                    @Shuffled // ! not-a-record
                    enum Kind {}
                    @WholeFileInput
                    record Generic<T>(@Content String text) {} // ! generic-type
                    @WholeFileInput
                    private record Hidden(@Content String text) {} // ! not-visible
                    private static class Around {
                        @Shuffled
                        record Within(int id) {} // ! not-visible
                    }
                }
                """);
    }

    @Test
    void twoLayouts() throws IOException {
        assertMarked(folder, """
                @WholeFileInput
                @FramedInput // ! two-layouts
                record Note(@Content String text) {}
                """);
    }

    @Test
    void annotationsThatWouldBeIgnored() throws IOException {
        assertMarked(folder, """
                class Outer {
                    @SplitPolicy // ! no-layout
                    @OnBadRecord // ! no-layout
                    record Bare(String text) {}
                    @Content // ! misplaced-annotation
                    String field;
                    @MapStep // ! misplaced-annotation
                    String step(String text) { return text; }
                    @WholeFileInput
                    record Dated(
                            @Content
                            @DatePattern("yyyy") // ! misplaced-annotation
                            String text) {}
                }
                """);
    }

    @Test
    void decimalDigits() throws IOException {
        assertMarked(folder, """
                class Outer {
                    @FixedWidthInput
                    record Row(
                            @Width(5) @DecimalDigits(precision = 4, scale = 2) java.math.BigDecimal fine,
                            @Width(5) @DecimalDigits(precision = 4, scale = 2) double inexact, // ! misplaced-annotation
                            @Width(5) @ImpliedDecimals(1) @DecimalDigits(precision = 4, scale = 2) java.math.BigDecimal twice, // ! misplaced-annotation
                            @Width(5) @DecimalDigits(precision = 39, scale = 2) java.math.BigDecimal wide, // ! bad-attribute
                            @Width(5) @DecimalDigits(precision = 2, scale = 3) java.math.BigDecimal deep) {} // ! bad-attribute
                }
                """);
    }

    @Test
    void partitions() throws IOException {
        assertMarked(folder, """
                class Outer {
                    @DelimitedInput
                    record Row(
                            @Partition int year,
                            @Partition("YEAR") int again, // ! bad-attribute
                            @Partition @Column(name = "x") int named, // ! misplaced-annotation
                            @Partition java.util.List<String> many, // ! no-converter
                            int field) {}
                    @FixedWidthInput
                    record Inner(@Partition int year, @Width(1) int field) {}
                    @FramedInput
                    record Frame(@Content Inner inner) {} // ! misplaced-annotation
                    @Shuffled
                    record Key(@Partition int year) {} // ! misplaced-annotation
                }
                """);
    }

    @Test
    void roles() throws IOException {
        assertMarked(folder, """
                class Outer {
                    @WholeFileInput // ! no-content
                    record Empty(@FilePath String path) {}
                    @WholeFileInput
                    record Muddled(
                            @Content String text,
                            @Content byte[] bytes, // ! two-contents
                            Thread loose, // ! no-role
                            @FilePath String path,
                            @FilePath String again, // ! repeated-role
                            @FileSize int size, // ! wrong-role-type
                            @ModifiedAt LocalDate day, // ! wrong-role-type
                            @Offset
                            @FileSize long both) {} // ! two-roles
                }
                """);
    }

    @Test
    void codecs() throws IOException {
        assertMarked(folder, """
                class Outer {
                    static class Base implements ContentCodec<UUID> {
                        public UUID decode(byte[] bytes) { return UUID.nameUUIDFromBytes(bytes); }
                        public byte[] encode(UUID value) { return new byte[0]; }
                    }
                    static class Needy extends Base { Needy(int size) {} }
                    static class Throwing extends Base { Throwing() throws Exception {} }
                    abstract static class Partial extends Base {}
                    class Inner extends Base {}
                    private static class Hidden extends Base {}
                    @WholeFileInput record A(
                            @Content UUID id) {} // ! no-codec
                    @WholeFileInput record B(@Content(
                            codec = Base.class) // ! wrong-codec
                            Year year) {}
                    @WholeFileInput record C(@Content(codec = String.class) UUID id) {} // ! wrong-codec
                    @WholeFileInput record D(@Content(codec = int.class) UUID id) {} // ! wrong-codec
                    @WholeFileInput record E(@Content(codec = Needy.class) UUID id) {} // ! no-usable-constructor
                    @WholeFileInput record F(@Content(codec = Throwing.class) UUID id) {} // ! no-usable-constructor
                    @WholeFileInput record G(@Content(codec = Partial.class) UUID id) {} // ! no-usable-constructor
                    @WholeFileInput record H(@Content(codec = Inner.class) UUID id) {} // ! no-usable-constructor
                    @WholeFileInput record I(@Content(codec = Hidden.class) UUID id) {} // ! not-visible
                }
                """);
    }

    @Test
    void fieldTypes() throws IOException {
        assertMarked(folder, """
                @Shuffled
                record Key(
                        Map<String, String> map, // ! no-converter
                        List<Thread> threads, // ! no-converter
                        @ConvertedBy(String.class) Thread thread, // ! wrong-converter
                        Key.Secret secret, // ! not-visible
                        Key.Part part) {
                    private enum Secret {}
                    record Part(
                            Object anything) {} // ! no-converter
                }
                """);
    }

    @Test
    void everyProblemOfARecordComesInOneCompile() throws IOException {
        String messages = assertMarked(folder, """
                @WholeFileInput(
                        include = {"*.jpg", "*.{png"}, // ! bad-glob
                        maxFileSize = "3GiB", // ! bad-size
                        charset = "klingon") // ! unknown-charset
                @SplitPolicy(
                        mode = SplitPolicy.Mode.SPLIT, // ! cannot-split
                        minSize = "2MiB", // ! min-above-max
                        maxSize = "1MiB",
                        slop = 0.9) // ! slop-below-one
                @OnBadRecord(
                        maxShare = 5) // ! bad-share
                record Note(@Content String text) {
                    @WholeFileInput
                    @SplitPolicy(
                            minSize = "0", // ! bad-size
                            maxSize = "lots", // ! bad-size
                            slop = Double.NaN) // ! slop-below-one
                    record Other(@Content String text) {}
                }
                """);
        assertThat(messages)
                .contains("[splitwright:min-above-max] Note: minSize = \"2MiB\" is above maxSize = \"1MiB\"."
                        + " Lower the minimum or raise the maximum.");
    }

    @Test
    void takenNames() throws IOException {
        assertMarked(folder, """
                class A {
                    @Shuffled record B(int id) {}
                }
                @Shuffled record A_B(int id) {} // ! name-taken
                @WholeFileInput record Note(@Content String text) {} // ! name-taken
                class NoteJobs {}
                """);
    }

    @ParameterizedTest
    @EnumSource
    void aBadRecordGetsNoFilesAndTheOthersGetTheirs(Compiler compiler) throws IOException {
        Compiler.Result result =
                compiler.compile(folder, "@WholeFileInput\nrecord Bad(int id) {}", "@Shuffled\nrecord Good(int id) {}");
        assertThat(result.generated().toFile().list()).containsExactly("GoodJobs.java");
    }

    @Test
    void aTypeThatNeverAppears() throws IOException {
        assertMarked(folder, """
                @Shuffled
                record Key(
                        List<Missing> missing) {} // ! unresolved-type
                """);
    }

    @Test
    void missingDependenciesAreNamed() throws IOException {
        String images = """
                class Outer {
                    @WholeFileInput record Decoded(
                            @Content java.awt.image.BufferedImage image) {} // ! missing-dependency
                    @WholeFileInput record Encoded(
                            @Content io.splitwright.image.EncodedImage image) {} // ! missing-dependency
                }
                """;
        assertThat(assertMarked(without("runtime-image", images), images))
                .contains("io.splitwright:splitwright-runtime-image");

        String any = "@Shuffled // ! missing-dependency\nrecord Key(int id) {}";
        assertThat(assertMarked(without("hadoop-mapreduce", any), any)).contains("hadoop-mapreduce-client-core");
    }

    @Test
    void withoutHadoopOnlyTheFilesClassIsGenerated() throws IOException {
        Compiler.Result result = without("hadoop", "@DelimitedInput\nrecord Trip(long id) {}");
        assertThat(Errors.messages(result)).isEmpty();
        assertThat(result.generated().toFile().list()).containsExactly("TripFiles.java");
    }

    private Compiler.Result without(String artifact, String source) throws IOException {
        return Compiler.JAVAC.compile(folder, entry -> !entry.contains(artifact), List.of(), source);
    }
}
