package io.splitwright.processor;

import static io.splitwright.processor.support.Errors.assertMarked;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.processor.support.Compiler;
import io.splitwright.processor.support.Errors;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An image without {@code @Content} compiles, or gets advice that makes it compile. */
class ImageAdviceTest {
    private static final String IMAGE = "io.splitwright.image.EncodedImage";

    @TempDir
    Path folder;

    @Test
    void aShuffledRecordNeedsNoMark() throws IOException {
        assertCompiles("""
                @Shuffled
                record Pair(IMAGE small, java.awt.image.BufferedImage large, List<IMAGE> pages, FileContent file) {}
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@WholeFileInput", "@FramedInput"})
    void aLayoutWithContentAsksForTheMark(String layout) throws IOException {
        String unmarked = layout + " // ! no-content\nrecord Photo(\n" + IMAGE + " image) {} // ! no-role\n";
        assertThat(assertMarked(folder, unmarked)).contains("@Content").doesNotContain("@ConvertedBy");
        assertCompiles(layout + "\nrecord Photo(@Content IMAGE image) {}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"@DelimitedInput|", "@FixedWidthInput|@Width(900)", "@BinaryInput|@Width(900)"})
    void aLayoutWithFieldsAsksForAConverter(String layoutAndWidth) throws IOException {
        String start = layoutAndWidth.replace("|", "\nrecord Row(\n");
        assertThat(assertMarked(folder, start + " " + IMAGE + " image) {} // ! no-converter\n"))
                .contains("@ConvertedBy");
        assertCompiles(start + """
                 @ConvertedBy(Row.AsText.class) IMAGE image) {
                static class AsText implements FieldConverter<IMAGE> {
                    public IMAGE parse(String text) { return IMAGE.of(Base64.getDecoder().decode(text)); }
                    public String format(IMAGE image) { return Base64.getEncoder().encodeToString(image.bytes()); }
                }}
                """);
    }

    private void assertCompiles(String source) throws IOException {
        Compiler.Result result = Compiler.JAVAC.compile(folder, source.replace("IMAGE", IMAGE));
        assertThat(result.diagnostics()).as(Errors.messages(result)).isEmpty();
    }
}
