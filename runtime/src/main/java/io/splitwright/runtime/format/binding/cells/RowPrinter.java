package io.splitwright.runtime.format.binding.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.Grammar;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.FieldPrinter;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;

/** Puts one row together, in UTF-8, from the cells that generated code prints. */
public final class RowPrinter {
    private final Dialect dialect;
    private final Columns columns;
    private final Columns.Column[] used;
    private final Grammar grammar;
    private final FieldPrinter text;
    private final Quoting quoting;
    private final LookAlikes lookAlikes;
    private final boolean isHeader;
    private final byte delimiter;
    private final boolean isUtf8;
    private final boolean hasGaps;

    /** The index of the column that is being printed. */
    private int column;

    /** Whether every cell so far starts like the name of a column. */
    private boolean mayBeHeader;

    RowPrinter(Dialect declared, Columns columns, Charset charset) {
        this(declared, columns, charset, false);
    }

    RowPrinter(Dialect declared, Columns columns, Charset charset, boolean isHeader) {
        this.dialect = declared.settled();
        this.columns = columns;
        this.used = columns.used.toArray(Columns.Column[]::new);
        this.grammar = new Grammar(dialect, UTF_8);
        this.text = new FieldPrinter(dialect.knownDecimalMark());
        this.quoting = new Quoting(grammar, text, charset, isHeader && declared.delimiter() == Dialect.NONE);
        this.lookAlikes = new LookAlikes(declared, columns);
        this.isHeader = isHeader;
        this.delimiter = (byte) dialect.delimiter();
        this.isUtf8 = charset.equals(UTF_8);
        this.hasGaps = used.length < columns.width;
    }

    /** Ends the cell before, and gives the printer for the next. */
    public FieldPrinter next() {
        if (column >= 0) {
            finishCell();
            text.appendWord(delimiter, 1);
        }
        column++;
        if (hasGaps) {
            skipTo(used[column].position(), column == 0 ? 0 : used[column - 1].position() + 1);
        }
        return text.begin();
    }

    void start() {
        text.setLength(0);
        column = -1;
        mayBeHeader = !isHeader;
    }

    private void finishCell() {
        mayBeHeader = mayBeHeader && lookAlikes.startsLikeName(text);
        quoting.finishCell(used[column]);
    }

    void finish(RecordBuffer out) throws IOException {
        finishCell();
        if (hasGaps) {
            skipTo(columns.width - 1, used[column].position());
        }
        column = -1;
        if (grammar.isBlank(text.bytes(), 0, text.length())) {
            keepBlankRow();
        } else if (mayBeHeader) {
            lookAlikes.setApartFromHeader(text);
        }
        lookAlikes.checkQuotes(text);

        if (isUtf8) {
            out.put(text.bytes(), 0, text.length());
        } else {
            out.putText(new String(text.bytes(), 0, text.length(), UTF_8));
        }
    }

    /** Where printing stopped, as the start of a message. */
    String place() {
        return column < 0 ? "" : "in " + used[column].label() + ", ";
    }

    private void skipTo(int position, int current) {
        for (int i = current; i < position; i++) {
            text.appendWord(delimiter, 1);
        }
    }

    /** Readers pass over a row of empty cells, so one cell is quoted, where that does not change its value. */
    private void keepBlankRow() {
        String separator = String.valueOf(dialect.delimiter());
        String[] cells = new String(text.bytes(), 0, text.length(), UTF_8).split(Pattern.quote(separator), -1);
        for (Columns.Column each : used) {
            int at = each.position();
            if (dialect.quote() != Dialect.NONE
                    && (each.empty() != Columns.Empty.ABSENT_TEXT || !cells[at].isEmpty())) {
                cells[at] = dialect.quote() + cells[at] + dialect.quote();
                text.setLength(0);
                text.append(String.join(separator, cells));
                return;
            }
        }
        if (!columns.keepsBlankRow(dialect, columns.width, text.length())) {
            throw new BadRecordException("its row would be empty, and reading passes over empty rows; declare nullText,"
                    + " or keepEmptyRows = true");
        }
    }
}
