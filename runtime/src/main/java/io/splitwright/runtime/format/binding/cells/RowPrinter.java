package io.splitwright.runtime.format.binding.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.Grammar;
import io.splitwright.runtime.format.framing.quoted.Tool;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.FieldPrinter;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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
    private final byte[] delimiterBytes;

    /** The delimiter if it is one byte, or else 0. */
    private final byte delimiter;

    private final @Nullable Escaping escaping;

    private final boolean isUtf8;
    private final boolean hasGaps;

    /** The index of the column that is being printed. */
    private int column;

    /** How many items of a list have been begun, or -1 if the cell is no list. */
    private int items;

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
        this.quoting = new Quoting(
                grammar, text, charset, isHeader && declared.delimiter().isEmpty(), columns);
        this.escaping = dialect.tool().isDump() ? new Escaping(grammar, text, quoting) : null;
        this.lookAlikes = new LookAlikes(declared, columns);
        this.isHeader = isHeader;
        this.delimiterBytes = dialect.delimiter().getBytes(UTF_8);
        this.delimiter = delimiterBytes.length == 1 ? delimiterBytes[0] : 0;
        this.isUtf8 = charset.equals(UTF_8);
        this.hasGaps = used.length < columns.width;
    }

    /** Ends the cell before, and gives the printer for the next. */
    public FieldPrinter next() {
        if (column >= 0) {
            finishCell();
            appendDelimiter();
        }
        column++;
        if (hasGaps) {
            for (int i = column == 0 ? 0 : used[column - 1].position() + 1; i < used[column].position(); i++) {
                fillGap();
                appendDelimiter();
            }
        }
        return text.begin();
    }

    /** Ends the cell before, and starts one of Hive's lists, whose items it gives back. */
    public <E> List<E> nextList(@Nullable List<E> list) {
        next();
        items = 0;
        return FieldPrinter.present(list);
    }

    /** Ends the item before, and gives the printer for the next. */
    public FieldPrinter nextItem() {
        if (items++ > 0) {
            Objects.requireNonNull(escaping).finishCell(used[column], true);
            text.appendWord(Tool.ITEM_MARK, 1);
        }
        return text.begin();
    }

    void start() {
        text.setLength(0);
        column = -1;
        items = -1;
        mayBeHeader = !isHeader;
    }

    private void finishCell() {
        mayBeHeader = mayBeHeader && lookAlikes.startsLikeName(text);
        if (escaping == null) {
            quoting.finishCell(used[column]);
            return;
        }
        if (items == 1 && text.length() == text.fieldStart()) {
            throw new BadRecordException(
                    "a list of one empty or absent item would read back as an empty or absent list");
        }
        if (items != 0) {
            escaping.finishCell(used[column], items > 0);
        }
        items = -1;
    }

    void finish(RecordBuffer out) throws IOException {
        finishCell();
        for (int i = used[column].position() + 1; i < columns.width; i++) {
            appendDelimiter();
            fillGap();
        }
        if (dialect.trailingDelimiter()) {
            appendDelimiter();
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

    private void appendDelimiter() {
        if (delimiter != 0) {
            text.appendWord(delimiter, 1);
        } else {
            text.append(delimiterBytes, 0, delimiterBytes.length);
        }
    }

    /** Prints a cell that no component uses. Under a header, it is an earlier column of the next one's name. */
    private void fillGap() {
        if (isHeader) {
            text.begin().print(used[column].name());
            finishCell();
        } else if (escaping != null && !dialect.nullTexts().isEmpty()) {
            text.append(dialect.nullTexts().get(0));
        } else if (dialect.splitOnBlanks()) {
            text.append("-");
        }
    }

    /** Readers pass over a row of empty cells, so one cell is quoted, where that does not change its value. */
    private void keepBlankRow() {
        if (dialect.tool() != Tool.CSV && columns.keepsBlankRow(dialect, columns.width, text.length())) {
            return;
        }
        String separator = dialect.delimiter();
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
