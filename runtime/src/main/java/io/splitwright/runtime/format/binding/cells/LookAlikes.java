package io.splitwright.runtime.format.binding.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.RowScanner;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.FieldPrinter;
import io.splitwright.runtime.format.text.Words;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;

/** Keeps a written row from reading back as something else: a repeated header, or several rows with stray quotes. */
final class LookAlikes {
    private final Columns columns;
    private final CellPlaces binding;
    private final Dialect dialect;
    private final boolean[] startsHeader = new boolean[256];
    private final boolean doubtsQuotes;

    LookAlikes(Dialect declared, Columns columns) {
        this.columns = columns;
        this.binding = CellPlaces.byPosition(declared, columns, UTF_8);
        this.dialect = binding.grammar().dialect;
        this.doubtsQuotes = dialect.doubtsQuotes();
        if (dialect.header() && dialect.repeatedHeader() != Dialect.RepeatedHeader.RECORD) {
            columns.used.stream()
                    .map(column -> column.name().strip())
                    .flatMap(name -> Stream.of(name, name.toLowerCase(Locale.ROOT), name.toUpperCase(Locale.ROOT)))
                    .forEach(name -> startsHeader[name.getBytes(UTF_8)[0] & 0xFF] = true);
        }
    }

    /** Whether a cell that has just been printed, and not yet quoted, starts like the name of a column. */
    boolean startsLikeName(FieldPrinter text) {
        int at = text.fieldStart();
        while (at < text.length() && text.bytes()[at] == ' ') {
            at++;
        }
        return at < text.length() && startsHeader[text.bytes()[at] & 0xFF];
    }

    /** Quotes the first cell of a row that names every column, which tells it from a header. */
    void setApartFromHeader(FieldPrinter text) throws IOException {
        Window row = Window.over(Arrays.copyOf(text.bytes(), text.length()));
        RowScanner scanner = new RowScanner(binding.grammar(), binding.width());
        scanner.scan(row);
        HeaderLine line = HeaderLine.of(row, scanner, binding.grammar(), columns);
        if (!line.isComplete()) {
            return;
        }
        String printed = new String(text.bytes(), 0, text.length(), UTF_8);
        if (dialect.quote() == Dialect.NONE || printed.indexOf(dialect.quote()) >= 0) {
            throw new BadRecordException(
                    "its row would read back as a repeat of the header; declare repeatedHeader = RECORD");
        }
        int end = (printed + dialect.delimiter()).indexOf(dialect.delimiter());
        text.setLength(0);
        text.append(dialect.quote() + printed.substring(0, end) + dialect.quote() + printed.substring(end));
    }

    void checkQuotes(FieldPrinter text) {
        if (doubtsQuotes
                && Words.indexOf(text.bytes(), 0, text.length(), (byte) dialect.quote()) < text.length()
                && StrayQuotes.hideRows(new String(text.bytes(), 0, text.length(), UTF_8), binding, columns)) {
            throw new BadRecordException(
                    "a cell holds what would read back as rows with stray quotes; declare quote = '\"'");
        }
    }
}
