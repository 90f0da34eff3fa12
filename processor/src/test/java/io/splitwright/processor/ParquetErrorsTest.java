package io.splitwright.processor;

import static io.splitwright.processor.support.Errors.assertMarked;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The extension is built after the processor, so it is missing here. Its own tests compile what is right. */
class ParquetErrorsTest {
    @Test
    void whatNoTableHolds(@TempDir Path folder) throws IOException {
        assertMarked(folder, """
                class Outer {
                    @ParquetOutput // ! missing-dependency
                    record Tree(
                            List<Tree> children, // ! not-a-column
                            Optional<Optional<String>> twice, // ! not-a-column
                            FileContent file, // ! not-a-column
                            @Partition("name") int id,
                            String name, // ! not-a-column
                            @DatePattern("yyyy") Year year, // ! misplaced-annotation
                            Thread thread) {} // ! no-converter
                    @FormatJob // ! not-a-format
                    @ParquetOutput // ! missing-dependency
                    record Unread(int id) {}
                }
                """);
    }
}
