package io.splitwright.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.cli.shell.UsageError;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RecordCompilerTest {
    private static final String SOURCE = """
            package a.b;
            @io.splitwright.annotations.DelimitedInput
            public record Row(String name, int age) {}
            """;

    @Test
    void compilesASourceOfAnyName() throws IOException {
        try (Stream<?> rows = RecordCompiler.format("my row.java", SOURCE)
                .read(new ByteArrayInputStream("name,age\nAda,36\n".getBytes(UTF_8)))) {
            assertThat(rows.map(Object::toString)).containsExactly("Row[name=Ada, age=36]");
        }
    }

    @Test
    void givesAnErrorOneLineWithItsPlace() {
        assertThatThrownBy(() -> RecordCompiler.format("Row.java", SOURCE.replace("int age", "Thread age")))
                .isInstanceOf(UsageError.class)
                .hasMessageMatching("Row.java:3: .*Thread.*");
    }
}
