package io.splitwright.runtime.format.text;

import static io.splitwright.runtime.format.text.Fields.field;
import static io.splitwright.runtime.format.text.Fields.printed;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class TextFieldTest {
    @SuppressWarnings("UnicodeInCode") // Users may have such constants.
    private enum Stage {
        IN_PROGRESS,
        Mb,
        MB,
        GRÜN
    }

    @Test
    void textIsKeptExactly() {
        for (String text : List.of("", " a ", "\uFFFD", "写真 \uD83D\uDE00", "\0")) {
            assertThat(field(printed(out -> out.print(text))).toText()).isEqualTo(text);
        }
        assertThatThrownBy(() -> printed(out -> out.print("a\uD83D"))).hasMessageContaining("surrogate");
    }

    @Test
    void invalidBytesAreAnError() {
        byte[] bytes = {'a', (byte) 0x81};
        for (String charset : List.of("UTF-8", "US-ASCII", "windows-1252")) {
            FieldSyntax syntax = new FieldSyntax(Charset.forName(charset), DecimalMark.POINT, List.of(""), false);
            assertThatThrownBy(new TextField("x", syntax).at(bytes, 0, 2)::toText)
                    .hasMessageContainingAll("0x81", charset, "charset =");
        }
    }

    @Test
    void readsBooleans() {
        assertThat(List.of("true", "TRUE", " True ", "t", "Yes", "1"))
                .allMatch(text -> field(text).toBoolean());
        assertThat(List.of("false", "FALSE", "F", "no", "0", "off"))
                .noneMatch(text -> field(text).toBoolean());
        for (String text : List.of("truee", "fals", "2", "maybe")) {
            assertThatThrownBy(field(text)::toBoolean).hasMessageContaining("is not one of");
        }
    }

    @Test
    void readsEnumsLooselyWhereOneConstantFits() {
        EnumNames<Stage> names = EnumNames.of(Stage.values());
        for (Stage stage : Stage.values()) {
            assertThat(field(printed(out -> out.print(stage, names))).toEnum(names))
                    .isEqualTo(stage);
        }
        assertThat(field(" in progress").toEnum(names)).isEqualTo(Stage.IN_PROGRESS);
        assertThatThrownBy(() -> field("mb").toEnum(names)).hasMessageContaining("[Mb, MB]");
        assertThatThrownBy(() -> field("done").toEnum(names)).hasMessageContaining("IN_PROGRESS");
    }

    @Test
    void readsUuidsCharactersAndBytes() {
        UUID id = new UUID(1, -2);
        assertThat(field(printed(out -> out.print(id))).toUuid()).isEqualTo(id);
        assertThatThrownBy(field("1-2-3-4-5")::toUuid).hasMessageContaining("not a UUID");
        assertThat(field("é").toChar()).isEqualTo('é');
        assertThatThrownBy(field("ab")::toChar).hasMessageContaining("not one character");
        assertThat(field(printed(out -> out.print(new byte[] {0, -1}))).toBytes())
                .containsExactly(0, -1);
        assertThatThrownBy(field("?")::toBytes).hasMessageContaining("Base64");
    }

    @Test
    void theNullTextIsAbsentAndNeverAValue() {
        TextField field = new TextField("x", new FieldSyntax(UTF_8, DecimalMark.POINT, List.of("-9999"), false));
        byte[] bytes = " -9999".getBytes(UTF_8);
        assertThat(field.at(bytes, 0, 6).isAbsent()).isTrue();
        assertThatThrownBy(field::toInt).hasMessageContainingAll("null text", "Optional");
        assertThat(field.at(bytes, 1, 6).isAbsentText()).isTrue();
        assertThatThrownBy(field::toText).hasMessageContaining("null text");
        assertThat(field.at(bytes, 1, 6, true).toText()).isEqualTo("-9999");
        assertThat(field.at(bytes, 0, 1).isAbsent()).isTrue();
        assertThat(field.isAbsentText()).isFalse();
    }
}
