package io.splitwright.runtime.delimited;

import io.splitwright.runtime.field.ColumnNames;
import io.splitwright.runtime.field.Excerpts;
import java.util.ArrayList;
import java.util.List;

/** The columns that a record uses, in the order in which they are written. Immutable. */
public final class Columns {
    /** What an empty cell means. */
    enum Empty {
        ERROR,
        EMPTY_TEXT,
        ABSENT,
        /** Absent, unless it is quoted. */
        ABSENT_TEXT
    }

    /** A column, and its position in a file that has no header or that is being written. */
    record Column(String name, String key, int position, Empty empty) {
        String label() {
            return "column " + Excerpts.quote(name);
        }
    }

    final List<Column> used;
    final int width;

    private Columns(List<Column> used, int width) {
        this.used = used;
        this.width = width;
    }

    public static Columns start() {
        return new Columns(List.of(), 0);
    }

    public Columns required(String name) {
        return add(name, Empty.ERROR);
    }

    /** A {@code String}. */
    public Columns text(String name) {
        return add(name, Empty.EMPTY_TEXT);
    }

    public Columns optional(String name) {
        return add(name, Empty.ABSENT);
    }

    public Columns optionalText(String name) {
        return add(name, Empty.ABSENT_TEXT);
    }

    /** Columns that no component uses. */
    public Columns unused(int count) {
        return new Columns(used, width + count);
    }

    /**
     * Whether a row of nothing but delimiters and spaces, with the right number of cells, is a record. Spreadsheets
     * leave such rows below a table, so under a header it is one only where a record could not be written otherwise.
     */
    boolean keepsBlankRow(Dialect dialect, int cells, int length) {
        if (dialect.keepEmptyRows || length == 0) {
            return dialect.keepEmptyRows;
        }
        if (cells == 1) {
            return used.get(0).empty == Empty.EMPTY_TEXT || used.get(0).empty == Empty.ABSENT_TEXT;
        }
        return dialect.header
                ? cells == width && used.stream().allMatch(column -> column.empty == Empty.ABSENT_TEXT)
                : used.stream().noneMatch(column -> column.empty == Empty.ERROR);
    }

    private Columns add(String name, Empty empty) {
        List<Column> more = new ArrayList<>(used);
        more.add(new Column(name, ColumnNames.key(name), width, empty));
        return new Columns(List.copyOf(more), width + 1);
    }
}
