package io.splitwright.runtime.format.binding.cells;

import io.splitwright.runtime.format.framing.quoted.Cells;
import io.splitwright.runtime.format.text.TextField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** The cells of the current row that the record uses. */
public final class Row {
    private final TextField[] fields;

    private final Cells cells;

    /** Where each cell lies in {@link #bytes}, with its escapes. Rows that the quick scanner takes have no lists. */
    private final int[] bounds;

    private byte[] bytes = {};

    Row(TextField[] fields, Cells cells) {
        this.cells = cells;
        this.bounds = new int[2 * fields.length];
        this.fields = fields;
    }

    /** The cell of a column, counted in the order of the {@link Columns}, whatever the file's order. */
    public TextField cell(int column) {
        return fields[column];
    }

    void load(int column, byte[] source, int from, int to) {
        bytes = source;
        bounds[2 * column] = from;
        bounds[2 * column + 1] = to;
        cells.load(fields[column], source, from, to);
        cells.checkEscapes(fields[column]);
    }

    /** The items of a cell that is one of Hive's lists. */
    public <E> List<E> list(int column, Function<TextField, E> parser) {
        TextField field = fields[column];
        field.requireText();
        int from = bounds[2 * column];
        int to = bounds[2 * column + 1];
        List<E> items = new ArrayList<>();
        for (int at = from; at <= to && from < to; ) {
            int end = cells.endOfItem(bytes, at, to);
            cells.load(field, bytes, at, end);
            items.add(parser.apply(field));
            at = end + 1;
        }
        cells.load(field, bytes, from, to);
        return Collections.unmodifiableList(items);
    }
}
