package io.splitwright.runtime.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.Consumer;

/** Fields to parse, and the text of printed ones. */
final class Fields {
    private Fields() {}

    static TextField field(String text) {
        return field(text, DecimalMark.LIKELY_POINT);
    }

    /** Sets the text between digits, so that a parser which strays from its range goes wrong. */
    static TextField field(String text, DecimalMark mark) {
        int margin = Math.floorMod(text.hashCode(), 3) * 8;
        byte[] bytes = ("7".repeat(margin) + text + "7".repeat(margin)).getBytes(UTF_8);
        return new TextField("column x", new FieldSyntax(UTF_8, mark, List.of(), false))
                .at(bytes, margin, bytes.length - margin);
    }

    static String printed(DecimalMark mark, Consumer<FieldPrinter> print) {
        FieldPrinter printer = new FieldPrinter(mark);
        print.accept(printer.begin());
        return new String(printer.bytes(), 0, printer.length(), UTF_8);
    }

    static String printed(Consumer<FieldPrinter> print) {
        return printed(DecimalMark.LIKELY_POINT, print);
    }
}
