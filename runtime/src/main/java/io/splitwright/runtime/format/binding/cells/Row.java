package io.splitwright.runtime.format.binding.cells;

import io.splitwright.runtime.format.text.TextField;

/** The cells of the current row that the record uses. */
public final class Row {
    private final TextField[] fields;

    Row(TextField[] fields) {
        this.fields = fields;
    }

    /** The cell of a column, counted in the order of the {@link Columns}, whatever the file's order. */
    public TextField cell(int column) {
        return fields[column];
    }
}
