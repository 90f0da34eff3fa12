package io.splitwright.processor;

import static io.splitwright.processor.support.Errors.assertMarked;

import io.splitwright.processor.support.Golden;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantErrorsTest {
    @TempDir
    Path folder;

    @Test
    void generatedCode() throws IOException {
        Golden.assertGenerates("variants", """
                package example;

                @FixedWidthInput
                public sealed interface Bill {
                    @When("H") record Head(@Gap(1) @Width(4) int id) implements Bill {}
                    @When("L") record Item(@Parent Head head, @Width(1) char tag, @Width(6) long cents) implements Bill {}
                }
                """);
    }

    @Test
    void tagsThatOverlapOrCanNeverMatch() throws IOException {
        assertMarked(folder, """
                @FixedWidthInput(charset = "US-ASCII")
                sealed interface Row {
                    @When("1") record A(@Width(2) String a) implements Row {}
                    @When({"2", "1"}) // ! bad-variant
                    record B(@Width(2) String a) implements Row {}
                    record C(@Width(2) String a) implements Row {} // ! bad-variant
                    @When("345") // ! bad-variant
                    record D(@Width(2) String a) implements Row {}
                    @When({"4", "5"}) // ! bad-variant
                    record E(@Gap(1) @Width(2) String a) implements Row {}
                    @When("66") // ! bad-variant
                    record F(@Gap(1) @Width(2) String a) implements Row {}
                    @When(number = 7) // ! bad-variant
                    record G(@Width(2) String a) implements Row {}
                    @Otherwise record H(@Width(2) String a) implements Row {}
                    @Otherwise // ! bad-variant
                    record I(@Width(2) String a) implements Row {}
                    final class J implements Row {} // ! bad-variant
                }
                """);
    }

    @Test
    void binaryTags() throws IOException {
        assertMarked(folder, """
                @BinaryInput
                @Tag(column = 1) // ! bad-attribute
                sealed interface Row {
                    @When("A") // ! bad-variant
                    record A(byte a) implements Row {}
                    @When("AB") record B(short a) implements Row {}
                    @When(number = 300) // ! bad-variant
                    record C(short a) implements Row {}
                    @When(number = 65) // ! bad-variant
                    record D(short a) implements Row {}
                }
                """);
    }

    @Test
    void parentsAndPlaces() throws IOException {
        assertMarked(folder, """
                class Outer {
                    record Stranger(int id) {}
                    @DelimitedInput(header = true) // ! bad-attribute
                    sealed interface Row {
                        @When("a") record A(String tag,
                                @Parent Stranger parent) implements Row {} // ! bad-parent
                        @When("b") record B(String tag,
                                @Parent Optional<B> previous) implements Row {} // ! bad-parent
                    }
                    @DelimitedInput record Alone(int id,
                            @Parent Stranger parent) {} // ! bad-parent
                    @When("a") // ! misplaced-annotation
                    record Loose(int id) {}
                    @Tag(position = 1) // ! misplaced-annotation
                    @BinaryInput record Untagged(int id) {}
                    @WholeFileInput // ! not-a-record
                    sealed interface File { record One(@Content String text) implements File {} }
                }
                """);
    }

    @Test
    void aComponentOfASealedType() throws IOException {
        assertMarked(folder, """
                class Outer {
                    sealed interface Part {
                        @When("x") // ! bad-variant
                        record X(@Width(1) int x) implements Part {}
                    }
                    @FixedWidthInput record Row(@Width(1) int kind,
                            Part unchosen, // ! missing-attribute
                            @TagFrom("later") Part early, // ! bad-attribute
                            @TagFrom("kind") Part never,
                            @TagFrom("kind") @Width(1) int later) {} // ! misplaced-annotation
                }
                """);
    }
}
