package io.splitwright.runtime.format.binding.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.text.FieldSyntax;
import io.splitwright.runtime.format.text.TextField;
import io.splitwright.runtime.format.text.TextType;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Files with tabs or bars are often written without quoting. A quote that starts a cell of one row, and another that
 * ends a cell further down, then look like one cell that holds all the rows between.
 */
public final class StrayQuotes {
    private StrayQuotes() {}

    /**
     * Whether a row of several lines reads as well as so many rows, with its quotes as text. Where the delimiter is
     * declared, the file may be one that we wrote, so there must be typed columns too, and every line must fit them.
     */
    static boolean hideRows(String row, CellPlaces binding, Columns columns) {
        Dialect dialect = binding.grammar().dialect;
        List<String[]> lines = row.lines()
                .filter(line -> !line.isEmpty())
                .map(line -> line.split(Pattern.quote(dialect.delimiter()), -1))
                .toList();
        if (lines.size() < 2
                || binding.width() < 2
                || lines.stream().anyMatch(cells -> cells.length != binding.width())) {
            return false;
        }
        return !dialect.declaresDelimiter() || fitTypes(lines, binding, columns);
    }

    private static boolean fitTypes(List<String[]> lines, CellPlaces binding, Columns columns) {
        Dialect dialect = binding.grammar().dialect;
        boolean isTyped = false;
        for (int i = 0; i < columns.used.size(); i++) {
            Columns.Column column = columns.used.get(i);
            if (binding.positions()[i] == CellPlaces.MISSING) {
                continue;
            }
            TextType type = column.type();
            TextField field = new TextField(
                    "", new FieldSyntax(UTF_8, dialect.knownDecimalMark(), column.nullTexts(dialect), false));
            for (int line = 0; line < lines.size() && type.isBuiltInValue(); line++) {
                byte[] cell = lines.get(line)[binding.positions()[i]].getBytes(UTF_8);
                if (type.faultOf(field.at(cell, 0, cell.length)).isPresent()) {
                    return false;
                }
                isTyped |= !field.isAbsent();
            }
        }
        return isTyped;
    }
}
