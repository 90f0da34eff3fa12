package io.splitwright.runtime.format.binding.cells;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.quoted.Cells;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.Grammar;
import io.splitwright.runtime.format.framing.quoted.QuickScanner;
import io.splitwright.runtime.format.framing.quoted.RowScanner;
import io.splitwright.runtime.format.scan.Survey;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.Conventions;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.format.text.TextField;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the rows below a file's header, and says which of them are records. */
public final class Rows {
    final Row row;
    public final Grammar grammar;

    private final Columns columns;
    private final CellPlaces binding;
    private final Cells cells;
    private final RowScanner scanner;
    private final @Nullable QuickScanner quick;
    private final @Nullable RepeatedHeaders repeats;

    /** The cell after a trailing delimiter, which must be empty. */
    private final @Nullable TextField trailing;

    private final boolean doubtsQuotes;
    private boolean sawMalformed;

    Rows(CellPlaces binding, Columns columns) {
        this.columns = columns;
        this.binding = binding;
        this.grammar = binding.grammar();
        this.cells = new Cells(grammar);
        this.scanner = new RowScanner(grammar, Math.max(binding.width(), HeaderLine.MAX_COLUMNS));
        this.doubtsQuotes = grammar.dialect.doubtsQuotes();
        this.row = new Row(
                columns.used.stream()
                        .map(column -> cells.newField(column.label(), column.nullTexts(grammar.dialect)))
                        .toArray(TextField[]::new),
                cells);
        @Nullable TextField[] byPosition = new TextField[binding.width()];
        for (int i = 0; i < binding.positions().length; i++) {
            if (binding.positions()[i] != CellPlaces.MISSING) {
                byPosition[binding.positions()[i]] = row.cell(i);
            }
        }
        this.trailing = binding.endsWithEmptyCell() ? cells.newField("the end of the row") : null;
        if (trailing != null) {
            byPosition[binding.width() - 1] = trailing;
        }
        this.quick = columns.hasLists ? null : QuickScanner.of(grammar, cells, byPosition);
        HeaderLine header = binding.header();
        this.repeats = header == null || grammar.dialect.repeatedHeader() == Dialect.RepeatedHeader.RECORD
                ? null
                : new RepeatedHeaders(header, binding, columns, row);
    }

    /** The survey of the columns' spellings. */
    Optional<Survey> survey() {
        Conventions conventions = new Conventions();
        for (int i = 0; i < columns.used.size(); i++) {
            conventions.add(row.cell(i), columns.used.get(i).type());
        }
        return Survey.of(conventions, record -> {
            for (int i = 0; i < columns.used.size(); i++) {
                conventions.see(row.cell(i));
            }
        });
    }

    /** Frames the next row and, if it is a record, fills in {@link #row}. */
    public boolean scan(Window in) throws IOException {
        cells.startRow();
        if (quick != null && quick.scan(in)) {
            if (in.isOverlong()) {
                return true;
            }
            if ((repeats == null || !repeats.mayBeOne()) && (trailing == null || trailing.firstByte() < 0)) {
                return !isEmptyRow(in, binding.width());
            }
            in.moveTo(in.recordStart());
        }
        return scanAnyRow(in);
    }

    /** Passes over the rows of units below the header, unless one of them is data. */
    void passOverUnits(Window in) throws IOException {
        for (int left = grammar.dialect.unitRows(); left > 0 && in.require(1); ) {
            in.begin();
            try {
                if (scanAnyRow(in)) {
                    if (!in.isOverlong() && faults().findAny().isEmpty() && hasTypedValue()) {
                        throw new FramingException("the row below the header should hold units, but reads as a record."
                                + " Lower unitRows, or give this file its row of units");
                    }
                    in.passOver(FormatCounter.TITLE_LINES);
                }
            } catch (BadRecordException e) {
                in.passOver(FormatCounter.TITLE_LINES);
            }
            left -= scanner.isComment() ? 0 : 1;
        }
    }

    /** What is wrong with each cell of the current record. */
    Stream<BadRecordException> faults() {
        return IntStream.range(0, columns.used.size())
                .boxed()
                .flatMap(i -> columns.used.get(i).type().faultOf(row.cell(i)).stream());
    }

    /** As {@link #faults}, but a whole number with leading zeros has one too. */
    Stream<BadRecordException> faultsAndLostZeros() {
        return IntStream.range(0, columns.used.size())
                .boxed()
                .flatMap(i -> columns
                        .used
                        .get(i)
                        .type()
                        .lostZerosOf(row.cell(i))
                        .or(() -> columns.used.get(i).type().faultOf(row.cell(i)))
                        .stream());
    }

    void refuseLostZeros() {
        for (int i = 0; i < columns.used.size(); i++) {
            Optional<BadRecordException> fault = columns.used.get(i).type().lostZerosOf(row.cell(i));
            if (fault.isPresent()) {
                throw fault.get();
            }
        }
    }

    /** Whether the current record has a value that is not text. */
    boolean hasTypedValue() {
        return IntStream.range(0, columns.used.size())
                .anyMatch(i ->
                        !columns.used.get(i).type().isText() && !row.cell(i).isAbsent());
    }

    /** Whether any row so far had too few or too many cells, or text after a closing quote. */
    public boolean sawMalformed() {
        return sawMalformed;
    }

    public int width() {
        return binding.width();
    }

    private boolean scanAnyRow(Window in) throws IOException {
        scanner.scan(in);
        if (scanner.isComment()) {
            passOverComment(in);
            return false;
        }
        sawMalformed |= scanner.cells() != binding.width() || scanner.cellWithStrayText() != 0;
        if (in.isOverlong()) {
            return true;
        }
        if (isEmptyRow(in, scanner.cells())) {
            return false;
        }
        if (doubtsQuotes && scanner.hasLineBreak()) {
            checkQuotes(in);
        }
        if (scanner.endsInEscape()) {
            throw new BadRecordException(
                    "The file ends within an escape in cell " + scanner.cells() + ", so it seems cut off;"
                            + " copy or produce it again, or if that is plain text, remove escape from the declaration");
        }
        if (scanner.isUnclosed()) {
            throw new BadRecordException("The quote that opens cell " + scanner.cells() + " is not closed on its line;"
                    + " close it, or if cells hold line breaks, remove multiline = false");
        }
        if (scanner.cellWithStrayText() != 0) {
            throw new BadRecordException("Cell " + scanner.cellWithStrayText() + " has text after its closing quote;"
                    + " double the quotes within a quoted cell, or declare the file's escape, such as escape = '\\\\',"
                    + " or quote = DelimitedInput.NONE");
        }
        boolean fits = scanner.cells() == binding.width() || isAllowedShort(scanner.cells());
        if (fits) {
            load(in);
        }
        if (repeats != null && (!fits || repeats.mayBeOne()) && repeats.isOne(in, scanner)) {
            passOverHeader(in);
            return false;
        }
        if (!fits) {
            throw wrongCount(in);
        }
        int last = binding.width() - 1;
        if (trailing != null && scanner.cells() > last) {
            cells.load(trailing, in.bytes(), in.from() + scanner.start(last), in.from() + scanner.end(last));
            if (trailing.firstByte() >= 0) {
                throw trailing.bad("follows the last column; a cell that holds the delimiter must be quoted");
            }
        }
        return true;
    }

    private void passOverComment(Window in) throws IOException {
        if (scanner.isEndMark() && binding.width() == 1) {
            scanner.requireEnd(in, 0); // An empty line would be a record.
        }
        boolean isHeader = repeats != null
                && !grammar.dialect.headerPrefix().isEmpty()
                && !scanner.isEndMark()
                && !in.isOverlong()
                && repeats.isInComment(in);
        in.passOver(isHeader ? FormatCounter.REPEATED_HEADERS : FormatCounter.COMMENT_LINES);
    }

    private void load(Window in) {
        cells.startRow();
        int[] positions = binding.positions();
        for (int i = 0; i < positions.length; i++) {
            int at = positions[i];
            if (at == CellPlaces.MISSING || at >= scanner.cells()) {
                row.cell(i).at(in.bytes(), in.from(), in.from());
            } else {
                row.load(i, in.bytes(), in.from() + scanner.start(at), in.from() + scanner.end(at));
            }
        }
    }

    private void checkQuotes(Window in) throws FramingException {
        if (StrayQuotes.hideRows(
                new String(in.bytes(), in.from(), in.to() - in.from(), grammar.charset), binding, columns)) {
            throw new FramingException(
                    "a quoted cell here holds line breaks, but each of the lines is also a whole row if"
                            + " the quotes are plain text. Declare quote = DelimitedInput.NONE if they are, or else quote = '\"'");
        }
    }

    private void passOverHeader(Window in) {
        if (grammar.dialect.repeatedHeader() == Dialect.RepeatedHeader.AUTO
                && faults().findAny().isEmpty()) {
            throw new BadRecordException(
                    "The row repeats the header, but could be a record too; declare"
                            + " repeatedHeader = PASS_OVER for files that were joined, or repeatedHeader = RECORD if it is data");
        }
        in.passOver(FormatCounter.REPEATED_HEADERS);
    }

    private boolean isAllowedShort(long count) {
        return grammar.dialect.shortRows() && count < binding.width();
    }

    /** Counts the row if it is one to pass over. */
    private boolean isEmptyRow(Window in, long count) {
        boolean isEmpty = grammar.isBlank(in.bytes(), in.from(), in.to())
                && !(count == binding.width()
                        ? columns.keepsBlankRow(grammar.dialect, binding.width(), in.to() - in.from())
                        : isAllowedShort(count) && grammar.dialect.keepEmptyRows());
        if (isEmpty) {
            in.passOver(FormatCounter.EMPTY_ROWS);
        }
        return isEmpty;
    }

    private BadRecordException wrongCount(Window in) {
        Dialect dialect = grammar.dialect;
        String text = new String(in.bytes(), in.from(), Math.min(in.to() - in.from(), 4096), grammar.charset);
        String advice;
        if (!dialect.skipsSpaces() && text.contains(dialect.delimiter() + " " + dialect.quote())) {
            advice = "for spaces before quotes, declare trim = true";
        } else if (trailing != null && scanner.cells() == binding.width() - 1) {
            advice = "most rows of this file end with a delimiter, and so this one must";
        } else if (scanner.cells() > binding.width()) {
            advice = "a cell that holds the delimiter must be quoted"
                    + (dialect.header() ? "" : ", and unused columns need columnCount")
                    + (text.endsWith(dialect.delimiter()) && !dialect.trailingDelimiter()
                            ? "; if rows end with it, declare trailingDelimiter = true"
                            : "");
        } else {
            advice =
                    "a cell that holds a line break must be quoted, and a note or a footer must be removed, marked as a"
                            + " comment or skipped with @OnBadRecord; if rows leave out their last cells, declare shortRows = true"
                            + (dialect.trailingDelimiter() || !dialect.header()
                                    ? ""
                                    : ", and if only the header ends with a delimiter, trailingDelimiter = true");
        }
        return new BadRecordException("The row " + Excerpts.quote(text) + " has " + scanner.cells()
                + (scanner.cells() == 1 ? " cell" : " cells") + " separated by "
                + Excerpts.quote(dialect.delimiter())
                + ", but " + (dialect.header() ? "the header has " : "the record declares ") + binding.width() + "; "
                + advice);
    }
}
