package io.splitwright.cli.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.cli.input.RecordCompiler;
import io.splitwright.runtime.RecordFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SourceTypeTest {
    private static final List<String> PIECES = List.of(
            "*/",
            "/*",
            "\\",
            "\\u000a",
            "\\u0022",
            "u",
            "\"",
            "'",
            "\n",
            "\r",
            "\u202e",
            "\u2028",
            "\u001b",
            " ",
            "class",
            "9",
            "é",
            "ß",
            "名",
            "\uD83D\uDE00",
            "@param",
            "<b>",
            "$",
            "a long run of words ",
            "İ",
            "\u0301",
            "toString");

    @Test
    void anyTextStaysTextAndGivesALegalName() throws IOException {
        Random random = new Random(14);
        JavaNames names = new JavaNames();
        SourceType record = SourceType.record("Column").annotate(SourceAnnotation.of(DelimitedInput.class));
        List<String> headers = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            String text = random.ints(1 + random.nextInt(i % 10 == 0 ? 80 : 6), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(Collectors.joining());
            headers.add(text + "#" + i);
            record.javadoc(text)
                    .add(new SourceComponent(Code.type(String.class), names.component(text, "column"))
                            .comment(text)
                            .annotate(SourceAnnotation.of(Column.class).with("name", headers.get(i))));
        }
        String source = record.print("a.b");
        RecordFormat<?> format = RecordCompiler.format("Column.java", source);
        String file = headers.stream()
                        .map(header -> '"' + header.replace("\"", "\"\"") + '"')
                        .collect(Collectors.joining(",", "", "\n"))
                + String.join(",", Collections.nCopies(100, "x"));

        assertThat(source).doesNotContain("\r", "\u202e", "\u2028", "\u001b");
        assertThat(format.schema().fields()).hasSize(100);
        try (Stream<?> rows = format.read(new ByteArrayInputStream(file.getBytes(UTF_8)))) {
            assertThat(rows).hasSize(1);
        }
    }

    @Test
    void namesReadAsAPersonWouldWriteThem() {
        JavaNames names = new JavaNames();

        assertThat(Stream.of(
                                "ACCOUNT-NUMBER",
                                "RespondentID",
                                "Größe (m²)",
                                "2021",
                                "class",
                                "",
                                "Class",
                                "owner's name")
                        .map(text -> names.component(text, "column")))
                .containsExactly(
                        "accountNumber",
                        "respondentId",
                        "grosseM2",
                        "column2021",
                        "classColumn",
                        "column",
                        "classColumn2",
                        "ownersName");
    }
}
