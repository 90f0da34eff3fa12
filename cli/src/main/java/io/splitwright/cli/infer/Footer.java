package io.splitwright.cli.infer;

import io.splitwright.cli.infer.SampleRows.Line;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What stands below a file's data: notes, a count or a row of totals.
 *
 * @param rows from the first that is no data; none if all are
 * @param total a last row that may hold totals, but reads as any other
 */
record Footer(List<Line> rows, Optional<Line> total) {
    static final int MOST_ROWS = 100;
    static final Footer NONE = new Footer(List.of(), Optional.empty());

    private static final Pattern NOTE = Pattern.compile(
            "(?is)\\W*((sources?|notes?|quelle|fuente|stand|legend)\\W*:"
                    + "|(copyright|generated|exported|last updated|end of|eof|trailer|trl)\\b|\\d+ (rows?|records?)\\b).*|[©*_=].*|--.*");
    private static final Pattern TOTAL =
            Pattern.compile("(?i)\\W*((grand )?totals?|sum|summe|(ins)?gesamt|totale?|totaal)\\W*");

    /** Takes the last rows of a whole file. A row that only lacks some values stays data. */
    static Footer of(List<Line> last, Heading heading, int width, boolean hasManyShortRows, boolean endsItsLine) {
        int end = last.size();
        while (end > 0 && last.get(end - 1).isBlank()) {
            end--;
        }
        int start = end;
        for (int i = end - 1; i > 0; i--) {
            Line line = last.get(i);
            if (line.isBlank()) {
                continue;
            }
            Likeness likeness = new Likeness(
                    line,
                    heading.data.stream()
                            .filter(row -> row.number() < line.number())
                            .toList());
            String first = line.filled().get(0).strip();
            boolean isNote = NOTE.matcher(first).matches();
            boolean isTotal = TOTAL.matcher(first).matches();
            if (isTotal
                    && (likeness.misfits > 0
                            || line.width() != width
                            || last.get(i - 1).isBlank())) {
                start = i;
            } else if (isTotal && line.filled().size() > 1) {
                return new Footer(last.subList(start, end), Optional.of(line));
            } else if (width == 1
                    || !(heading.isSparse(line) || line.width() != width)
                    || (likeness.isData() && !isNote)) {
                break;
            } else if (isNote
                    || (likeness.misfits > 0 && (heading.isSparse(line) || likeness.fits == 0))
                    || (line.filled().size() == 1 && last.get(i - 1).isBlank() && first.contains(" "))
                    || (line.width() == 1 && !hasManyShortRows && endsItsLine)) {
                start = i;
            } else if (likeness.fits > 0) {
                break;
            }
        }
        return new Footer(last.subList(start, end), Optional.empty());
    }

    /** How many lines of the file it takes. */
    int lines() {
        return rows.isEmpty()
                ? 0
                : rows.get(rows.size() - 1).last() - rows.get(0).number() + 1;
    }
}
