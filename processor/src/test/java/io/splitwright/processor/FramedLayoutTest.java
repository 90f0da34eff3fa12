package io.splitwright.processor;

import static io.splitwright.processor.support.Errors.assertMarked;

import io.splitwright.processor.support.Golden;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FramedLayoutTest {
    @TempDir
    Path folder;

    @Test
    void generatedCode() throws IOException {
        Golden.assertGenerates("framed", """
                package example;

                @FramedInput(include = "*.msg", terminator = "$\\"*/\\u20ac", charset = "windows-1252", fileHeaderLines = 1)
                public record Message(@FileHeader String title, @Offset long offset, @Content String text) {}
                """);
    }

    @Test
    void components() throws IOException {
        assertMarked(folder, """
                class Outer {
                    @FramedInput // ! no-content
                    record Empty(@Offset long offset) {}
                    @FramedInput
                    record Idle(@Content String text, int count) {} // ! no-role
                    @FramedInput
                    record Streams(@Content io.splitwright.runtime.FileContent content) {} // ! no-codec
                }
                """);
    }

    @Test
    void aPayloadsLayoutMustFitItsFrame() throws IOException {
        assertMarked(folder, """
                class Outer {
                    @DelimitedInput record Named(int id) {}
                    @DelimitedInput(header = false, skipLines = 1) record Titled(int id) {}
                    @FixedWidthInput(charset = "IBM037") record Ebcdic(@Width(2) int id) {}
                    @FramedInput
                    record A(@Content Named row) {} // ! bad-payload
                    @FramedInput
                    record B(@Content Titled row) {} // ! bad-payload
                    @FramedInput
                    record C(@Content Ebcdic line) {} // ! bad-payload
                }
                """);
    }

    @Test
    void anXmlFileHasNoMargins() throws IOException {
        assertMarked(folder, """
                @FramedInput(xmlElement = "p", fileTrailerLines = 1) // ! bad-attribute
                record Page(@Content String xml) {}
                """);
    }

    @Test
    void attributes() throws IOException {
        assertMarked(folder, """
                class Outer {
                    @FramedInput(
                            terminator = ";",
                            startMarker = ">") // ! conflicting-attributes
                    record Both(@Content String text) {}
                    @FramedInput(
                            byteOrder = Endian.LITTLE, // ! conflicting-attributes
                            maxRecordSize = "2GiB", // ! bad-size
                            charset = "UTF-9") // ! unknown-charset
                    record Idle(@Content String text) {}
                    @FramedInput(terminator = "") // ! bad-attribute
                    record Endless(@Content String text) {}
                    @FramedInput(terminator = "\\u20ac", charset = "ISO-8859-1") // ! bad-attribute
                    record Unstorable(@Content String text) {}
                    @FramedInput(startMarker = "\\n>") // ! bad-attribute
                    record Broken(@Content String text) {}
                    @FramedInput(startPattern = "[0-9") // ! bad-attribute
                    record Unclosed(@Content String text) {}
                    @FramedInput(startPattern = "[0-9]*") // ! bad-attribute
                    record Everywhere(@Content String text) {}
                    @FramedInput(lengthPrefix = 12) // ! bad-attribute
                    record Wide(@Content String text) {}
                    @FramedInput(
                            lengthPrefix = 4,
                            skipBlank = true, // ! conflicting-attributes
                            lengthOffset = 4) // ! bad-attribute
                    record Outside(@Content String text) {}
                    @FramedInput(lengthPrefix = 2, spanned = true) // ! bad-attribute
                    record Spanned(@Content String text) {}
                    @FramedInput(xmlElement = "<page>") // ! bad-attribute
                    record Bracketed(@Content String text) {}
                    @FramedInput(xmlElement = "records") // ! bad-attribute
                    record AsRoot(@Content String text) {}
                    @DelimitedInput(header = false)
                    record Cells(String a) {}
                    @FramedInput(xmlElement = "page")
                    record Unparsed(@Content Cells inner) {} // ! bad-payload
                    @FramedInput(xmlRoot = "all") // ! conflicting-attributes
                    record OnlyRoot(@Content String text) {}
                }
                """);
    }

    @Test
    void framingsAndCutting() throws IOException {
        assertMarked(folder, """
                class Outer {
                    static class Plain implements io.splitwright.runtime.Framing {
                        public Frame measure(java.nio.ByteBuffer bytes) { return new Frame(0, 1, 0); }
                        public void write(byte[] payload, java.io.OutputStream out) {}
                    }
                    abstract static class Vague extends Plain {}
                    @FramedInput(framing = String.class) // ! bad-framing
                    record NoFraming(@Content String text) {}
                    @FramedInput(framing = Vague.class) // ! no-usable-constructor
                    record Abstract(@Content String text) {}
                    @FramedInput(framing = Plain.class)
                    @SplitPolicy(mode = SplitPolicy.Mode.SPLIT) // ! cannot-split
                    record Custom(@Content String text) {}
                    @FramedInput(lengthPrefix = 4)
                    @SplitPolicy(mode = SplitPolicy.Mode.SPLIT) // ! cannot-split
                    record Prefixed(@Content String text) {}
                    @FramedInput(charset = "UTF-16")
                    @SplitPolicy(mode = SplitPolicy.Mode.SPLIT) // ! cannot-split
                    record Wide(@Content String text) {}
                }
                """);
    }

    @Test
    void fileHeaders() throws IOException {
        assertMarked(folder, """
                class Outer {
                    @FramedInput
                    record Unbounded(@FileHeader String head, @Content String text) {} // ! bad-file-header
                    @FramedInput(fileHeaderSize = 4)
                    record Undecodable(@FileHeader int head, @Content String text) {} // ! bad-file-header
                    @FramedInput(fileHeaderSize = 4, fileHeaderCodec = String.class) // ! wrong-codec
                    record Miscoded(@FileHeader int head, @Content String text) {}
                    @FramedInput(fileHeaderSize = 4, fileHeaderCodec = String.class) // ! bad-attribute
                    record Unused(@Content String text) {}
                    @FramedInput(fileHeaderSize = 4, fileHeaderLines = 1) // ! conflicting-attributes
                    record Twice(@Content String text) {}
                    @FramedInput(fileHeaderSize = 4, charset = "UTF-16") // ! conflicting-attributes
                    record Wide(@Content String text) {}
                    @FramedInput(fileHeaderLines = -1) // ! bad-attribute
                    record Negative(@Content String text) {}
                    @FramedInput(fileHeaderLines = 1)
                    record Two(@FileHeader String a, @Content String text,
                            @FileHeader String b) {} // ! repeated-role
                }
                """);
    }
}
