package io.splitwright.runtime.format.binding.cells;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.lines.LineFramer;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.Grammar;
import io.splitwright.runtime.format.framing.quoted.RowScanner;
import io.splitwright.runtime.format.scan.Preview;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.ColumnNames;
import io.splitwright.runtime.format.text.Excerpts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The lines above a header. They are passed over only if none of them could be data. */
final class Titles {
    static final int MAX_LINES = 100;
    static final int MAX_BYTES = 1 << 20;
    static final int MOST_CELLS = 2;

    private final Columns columns;
    private final ByteArrayOutputStream text = new ByteArrayOutputStream();
    private int lines;

    Titles(Columns columns) {
        this.columns = columns;
    }

    boolean areNone() {
        return lines == 0;
    }

    boolean haveRoom() {
        return lines <= MAX_LINES && text.size() <= MAX_BYTES;
    }

    /** Takes the line at the window's position. */
    void take(Window in, LineFramer framer) throws IOException {
        Window ahead = Preview.of(in, Integer.MAX_VALUE);
        ahead.require(1);
        framer.scan(ahead);
        text.write(in.bytes(), in.position(), (int) ahead.recordSize());
        in.skip(ahead.recordSize());
        lines++;
    }

    /** Reads the lines as the header's delimiter divides them, and counts them in {@code in}. */
    void check(CellPlaces binding, Window in) throws IOException {
        if (lines == 0) {
            return;
        }
        Window titles = Window.over(text.toByteArray());
        RowScanner row = new RowScanner(binding.grammar(), HeaderLine.MAX_COLUMNS);
        Grammar unquoted = new Grammar(binding.grammar().dialect.quote(Dialect.NONE), binding.grammar().charset);
        while (titles.require(1)) {
            long start = titles.offset();
            HeaderLine line;
            try {
                line = scan(titles, row, binding.grammar());
            } catch (FramingException e) {
                titles.seek(start);
                line = scan(titles, new RowScanner(unquoted, HeaderLine.MAX_COLUMNS), unquoted);
            }
            String shown = new String(titles.bytes(), titles.from(), titles.to() - titles.from(), unquoted.charset);
            Optional<String> doubt =
                    shown.matches("(?i)\"?sep=.?\"?") ? Optional.empty() : whyNoTitle(line, binding, titles, start);
            if (doubt.isPresent()) {
                throw new FramingException("the line " + Excerpts.quote(shown)
                        + " stands above the header, but is no title: it " + doubt.get()
                        + ". Move the header to the top, or give each table a file of its own. If the lines above the"
                        + " header are no data, declare skipLines");
            }
            in.passOver(line.isBlank() ? FormatCounter.EMPTY_ROWS : FormatCounter.TITLE_LINES);
        }
    }

    private HeaderLine scan(Window titles, RowScanner row, Grammar grammar) throws IOException {
        titles.begin();
        row.scan(titles);
        return HeaderLine.of(titles, row, grammar, columns);
    }

    private Optional<String> whyNoTitle(HeaderLine line, CellPlaces binding, Window titles, long start)
            throws IOException {
        List<String> filled =
                line.names().stream().filter(cell -> !cell.isBlank()).toList();
        if (filled.size() > Math.min(MOST_CELLS, binding.width() / 2)) {
            return Optional.of("fills " + filled.size() + " of the header's " + binding.width() + " cells");
        }
        Map<String, List<Integer>> places =
                Objects.requireNonNull(binding.header()).places();
        List<String> words = filled.stream()
                .flatMap(cell -> Stream.of(cell.split("[" + Dialect.USUAL_DELIMITERS + "]", -1)))
                .toList();
        if (filled.size() > 1 && filled.stream().allMatch(cell -> cell.matches("\\s*[-+]?[0-9]+([.,][0-9]+)?\\s*"))) {
            return Optional.of("holds only numbers");
        }
        // One name alone may be a title, unless lines follow it as they would a header.
        boolean hasLinesBelow = !new String(
                        titles.bytes(), titles.position(), titles.available(), binding.grammar().charset)
                .matches("[\\s" + Dialect.USUAL_DELIMITERS + "]*");
        if (words.size() > (hasLinesBelow ? 0 : 1)
                && words.stream().map(ColumnNames::key).allMatch(places::containsKey)) {
            return Optional.of("names some of the same columns");
        }
        return !filled.isEmpty() && isRecord(binding, titles, start, 2 * filled.size() >= binding.width())
                ? Optional.of("reads as a record")
                : Optional.empty();
    }

    /** A spreadsheet pads a title with empty cells. So one that is only text, in few of the cells, is still a title. */
    private boolean isRecord(CellPlaces binding, Window titles, long start, boolean isHalfFull) throws IOException {
        long end = titles.offset();
        Rows rows = new Rows(binding, columns);
        try {
            titles.seek(start);
            titles.begin();
            return rows.scan(titles) && rows.faults().findAny().isEmpty() && (isHalfFull || rows.hasTypedValue());
        } catch (BadRecordException | FramingException e) {
            return false;
        } finally {
            titles.seek(end);
        }
    }
}
