package io.splitwright.cookbook.framed;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.cookbook.support.Recipes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessTest {
    @TempDir
    Path folder;

    @Test
    void commonAndCombinedLinesAreReadAndWritten() throws Exception {
        String combined = "::1 - ann lee [10/Oct/2000:13:55:36 -0700] \"GET /\\\"a HTTP/1.0\" 200 2326 \"-\" \""
                + "x\\\\".repeat(20_000) + "\"\n";
        Path log = Files.writeString(
                folder.resolve("access.log"), combined + "h - - [01/Sep/2024:00:00:00 +0000] \"-\" 408 -\n");
        List<Access> hits = Recipes.readUnderCuts(new AccessInputFormat(), log, 5);

        assertThat(hits.get(0).user()).contains("ann lee");
        assertThat(hits.get(0).time()).isEqualTo("2000-10-10T13:55:36-07:00");
        assertThat(hits.get(0).request()).contains("GET /\\\"a HTTP/1.0");
        assertThat(hits.get(1).bytes()).isEmpty();
        assertThat(hits.get(1).agent()).isEmpty();
        AccessFiles.write(log, hits);
        assertThat(Files.readString(log)).startsWith(combined);
        assertThat(Recipes.read(new AccessInputFormat(), log)).isEqualTo(hits);
    }
}
