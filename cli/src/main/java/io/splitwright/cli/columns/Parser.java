package io.splitwright.cli.columns;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.text.DecimalMark;
import io.splitwright.runtime.format.text.FieldSyntax;
import io.splitwright.runtime.format.text.TextField;
import io.splitwright.runtime.format.text.TextType;
import io.splitwright.runtime.format.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Shows texts to the runtime as the cells of one column. */
final class Parser {
    final TextField field;

    Parser(char decimalMark) {
        DecimalMark mark = decimalMark == ',' ? DecimalMark.COMMA : DecimalMark.POINT;
        this.field = new TextField("the column", new FieldSyntax(UTF_8, mark, List.of(), false));
    }

    TextField at(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return field.at(Arrays.copyOf(bytes, bytes.length + Words.PADDING), 0, bytes.length);
    }

    boolean reads(TextType type, Stream<String> texts) {
        return texts.allMatch(text -> type.faultOf(at(text)).isEmpty());
    }
}
