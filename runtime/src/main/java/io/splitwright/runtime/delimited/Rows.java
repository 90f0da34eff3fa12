package io.splitwright.runtime.delimited;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.field.Excerpts;
import io.splitwright.runtime.field.TextField;
import io.splitwright.runtime.frame.Window;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the rows below a file's header, and says which of them are records. */
final class Rows {
    final Row row;
    final Grammar grammar;

    private final Columns columns;
    private final Binding binding;
    private final Cells cells;
    private final RowScanner scanner;
    private final @Nullable QuickScanner quick;

    Rows(Binding binding, Columns columns) {
        this.columns = columns;
        this.binding = binding;
        this.grammar = binding.grammar();
        this.cells = new Cells(grammar);
        this.scanner = new RowScanner(grammar, binding.width());
        this.row = new Row(columns.used.stream()
                .map(column -> cells.newField(column.label()))
                .toArray(TextField[]::new));
        @Nullable TextField[] byPosition = new TextField[binding.width()];
        for (int i = 0; i < binding.positions().length; i++) {
            byPosition[binding.positions()[i]] = row.cell(i);
        }
        this.quick = cells.areVerbatim() ? new QuickScanner(grammar.dialect, cells, byPosition) : null;
    }

    /** Frames the next row and, if it is a record, fills in {@link #row}. */
    boolean scan(Window in) throws IOException {
        cells.startRow();
        if (quick != null && quick.scan(in)) {
            return in.isOverlong() || !isEmptyRow(in, binding.width());
        }
        return scanAnyRow(in);
    }

    private boolean scanAnyRow(Window in) throws IOException {
        scanner.scan(in);
        if (scanner.isComment() || in.isOverlong()) {
            return !scanner.isComment();
        }
        if (isEmptyRow(in, scanner.cells())) {
            return false;
        }
        if (scanner.cellWithStrayText() != 0) {
            throw new BadRecordException("Cell " + scanner.cellWithStrayText() + " has text after its closing quote;"
                    + " double the quotes within a quoted cell, or declare the file's escape, such as escape = '\\\\',"
                    + " or quote = DelimitedInput.NONE");
        }
        if (scanner.cells() != binding.width() && !isAllowedShort(scanner.cells())) {
            throw wrongCount(in);
        }
        cells.startRow();
        int[] positions = binding.positions();
        for (int i = 0; i < positions.length; i++) {
            boolean present = positions[i] < scanner.cells();
            cells.load(
                    row.cell(i),
                    in.bytes(),
                    in.from() + (present ? scanner.start(positions[i]) : 0),
                    in.from() + (present ? scanner.end(positions[i]) : 0));
        }
        return true;
    }

    private boolean isAllowedShort(long count) {
        return grammar.dialect.shortRows && count < binding.width();
    }

    private boolean isEmptyRow(Window in, long count) {
        return grammar.isBlank(in.bytes(), in.from(), in.to())
                && !(count == binding.width()
                        ? columns.keepsBlankRow(grammar.dialect, binding.width(), in.to() - in.from())
                        : isAllowedShort(count) && grammar.dialect.keepEmptyRows);
    }

    private BadRecordException wrongCount(Window in) {
        Dialect dialect = grammar.dialect;
        String text = new String(in.bytes(), in.from(), Math.min(in.to() - in.from(), 4096), grammar.charset);
        String advice;
        if (!dialect.skipsSpaces && text.contains(dialect.delimiter + " " + dialect.quote)) {
            advice = "for spaces before quotes, declare trim = true";
        } else if (scanner.cells() > binding.width()) {
            advice = "a cell that holds the delimiter must be quoted"
                    + (dialect.header ? "" : ", and unused columns need columnCount");
        } else {
            advice =
                    "a cell that holds a line break must be quoted, and a note or a footer must be removed, marked as a"
                            + " comment or skipped with @OnBadRecord; if rows leave out their last cells, declare shortRows = true";
        }
        return new BadRecordException("The row " + Excerpts.quote(text) + " has " + scanner.cells()
                + (scanner.cells() == 1 ? " cell" : " cells") + " separated by "
                + Excerpts.quote("" + dialect.delimiter)
                + ", but " + (dialect.header ? "the header has " : "the record declares ") + binding.width() + "; "
                + advice);
    }
}
