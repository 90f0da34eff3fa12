package io.splitwright.cli.infer;

import io.splitwright.cli.infer.SampleRows.Line;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** One file of a table: its heading, the shapes of its rows, and its footer. */
final class Sheet {
    final Sample sample;
    final Style style;
    final Heading heading;
    final Footer footer;
    final boolean spansLines;

    /** How many columns it has. */
    final int width;

    /** Whether either the header or the rows end with a delimiter. */
    final boolean trails;

    /** Whether the header lacks a name for the first column, as R writes it. */
    final boolean hasRowNames;

    /** The columns in which any row has anything. */
    final BitSet filledColumns = new BitSet();

    int largestRow;

    /** How many rows have each number of cells. */
    private final NavigableMap<Integer, Integer> widths = new TreeMap<>();

    /** The same, without a row's empty cells at its end. */
    private final NavigableMap<Integer, Integer> filledWidths = new TreeMap<>();

    private final List<Line> last = new ArrayList<>();

    Sheet(Sample sample, Census census, Optional<Boolean> named, Set<String> known) throws IOException {
        this.sample = sample;
        this.style = census.style;
        this.spansLines = census.spansLines;
        this.heading = new Heading(sample, census, named, known);
        walk(Integer.MAX_VALUE, line -> {
            count(line, 1);
            last.add(line);
            if (last.size() == 2 * Footer.MOST_ROWS) {
                last.subList(0, Footer.MOST_ROWS).clear();
            }
        });
        boolean ragged = sum(widths.subMap(1, false, Math.max(1, census.width), false)) > 2;
        this.footer =
                sample.isWhole ? Footer.of(last, heading, census.width, ragged, sample.endsItsLine()) : Footer.NONE;
        footer.rows().forEach(line -> count(line, -1));
        int usual = widths.isEmpty()
                ? 0
                : Collections.max(widths.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
        if (heading.rows.isEmpty()) {
            // Among even rows, a few long ones are faults.
            int longer = sum(widths.tailMap(usual, false));
            int most = widths.isEmpty() ? 1 : 10 * longer > sum(widths) ? widths.lastKey() : usual;
            this.trails = most > 1 && widths.size() == 1 && filledWidths.lastKey() < most;
            this.hasRowNames = false;
            this.width = most - (trails ? 1 : 0);
        } else {
            Line names = heading.rows.get(0);
            int given = heading.rows.stream().mapToInt(Line::width).max().orElseThrow();
            boolean rowsTrail = usual == given + 1 && 2 * sum(filledWidths.tailMap(given, false)) < sum(widths);
            boolean namesTrail = usual == given - 1 && names.cell(given - 1).isBlank();
            this.trails = rowsTrail || namesTrail;
            this.hasRowNames = usual == given + 1 && !rowsTrail && widths.size() == 1;
            this.width = given + (hasRowNames ? 1 : namesTrail ? -1 : 0);
        }
    }

    private void count(Line line, int change) {
        if (!line.isBlank()) {
            int filled = 0;
            for (int i = 0; i < line.width(); i++) {
                if (!line.cell(i).isBlank()) {
                    filledColumns.set(i);
                    filled = i + 1;
                }
            }
            widths.merge(line.width(), change, (a, b) -> a + b == 0 ? null : a + b);
            filledWidths.merge(filled, change, (a, b) -> a + b == 0 ? null : a + b);
        }
    }

    private static int sum(NavigableMap<Integer, Integer> counts) {
        return counts.values().stream().mapToInt(count -> count).sum();
    }

    /** How many rows lack their last cells. One that ends the file within its line was cut off, and is a fault. */
    int shortRows() {
        int count = sum(widths.headMap(width, false));
        boolean cutOff = count == 1
                && !sample.endsItsLine()
                && footer.rows().isEmpty()
                && last.get(last.size() - 1).width() < width;
        return cutOff ? 0 : count;
    }

    /** The most cells of a row, if some rows go on with empty cells and none with data; else its width. */
    int paddedWidth() {
        boolean pads = !widths.isEmpty() && filledWidths.lastKey() <= width && widths.size() > 1;
        return pads ? Math.max(width, widths.lastKey()) : width;
    }

    /** The texts above a column, from the top. */
    List<String> headings(int column) {
        int index = column - (hasRowNames ? 1 : 0);
        return heading.rows.stream()
                .map(row -> index < 0 ? "" : row.cell(index))
                .toList();
    }

    /** Shows the rows of data, with or without those of the footer. */
    void data(boolean withFooter, Consumer<Line> taker) throws IOException {
        walk(
                withFooter || footer.rows().isEmpty()
                        ? Integer.MAX_VALUE
                        : footer.rows().get(0).number(),
                taker);
    }

    private void walk(int before, Consumer<Line> taker) throws IOException {
        SampleRows in = new SampleRows(sample, style);
        while (in.next() && in.lineNumber() < before) {
            largestRow = Math.max(largestRow, in.size());
            if (in.lineNumber() > heading.lastLine() && !in.isComment() && !in.isMalformed()) {
                taker.accept(in.line());
            }
        }
    }
}
