package io.splitwright.cli.infer;

import io.splitwright.cli.infer.SampleRows.Line;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How well one style divides a sample. */
final class Census {
    private static final int GLANCE = 60;

    final Style style;

    /** The first rows that are not blank. */
    final List<Line> first = new ArrayList<>();

    /** The commonest number of cells, where rows have several. */
    final int width;

    int rows;
    boolean spansLines;

    private final Map<Integer, Integer> widths = new HashMap<>();
    private final Map<Integer, Integer> commentWidths = new HashMap<>();
    private final boolean isBroken;
    private int malformed;
    private int firstDivided = -1;
    private int lastDivided;

    Census(Sample sample, Style style) throws IOException {
        this.style = style;
        Pattern delimiter =
                Pattern.compile(style.delimiter().equals(Style.BLANKS) ? "[ \t]+" : Pattern.quote(style.delimiter()));
        SampleRows in = new SampleRows(sample, style);
        while (in.next()) {
            if (in.isComment() && rows > 0 && !style.isDump()) {
                commentWidths.merge(delimiter.split(in.text(), -1).length, 1, Integer::sum);
            } else if (!in.isComment() && !in.isBlank()) {
                count(in);
            }
        }
        this.isBroken = in.isBroken();
        this.width = widths.entrySet().stream()
                .filter(each -> each.getKey() > 1)
                .max(Map.Entry.<Integer, Integer>comparingByValue()
                        .thenComparing(each -> !first.isEmpty() && first.get(0).width() == each.getKey())
                        .thenComparing(Map.Entry::getKey, Comparator.naturalOrder()))
                .map(Map.Entry::getKey)
                .filter(unused -> divides())
                .orElse(1);
    }

    private void count(SampleRows in) {
        if (first.size() < GLANCE) {
            first.add(in.line());
        }
        if (in.isMalformed()) {
            malformed++;
        } else {
            widths.merge(in.width(), 1, Integer::sum);
        }
        if (in.width() > 1) {
            firstDivided = firstDivided < 0 ? rows : firstDivided;
            lastDivided = rows;
        }
        spansLines |= in.spansLines();
        rows++;
    }

    /** Whether the rows with a delimiter form a table, perhaps between titles and notes. */
    private boolean divides() {
        int divided = rows - widths.getOrDefault(1, 0);
        return firstDivided == 0
                ? 4 * divided >= rows
                : divided > 1 && 4 * divided >= rows && divided >= 0.8 * (lastDivided - firstDivided + 1);
    }

    /** The rows that do not fit. A comment that has all the cells of a row is data, whose loss outweighs any other. */
    long faults() {
        boolean losesRows = isBroken || commentWidths.containsKey(width);
        return rows - widths.getOrDefault(width, 0) + malformed + (losesRows ? Integer.MAX_VALUE : 0L);
    }

    /** The share of the rows that fit. */
    double evenness() {
        return Math.max(0, 1 - (double) (faults() - malformed) / Math.max(rows, 1));
    }

    boolean startsEvenly() {
        return !first.isEmpty() && first.get(0).width() == width;
    }

    /** The share of the first rows with a cell of this kind outside quotes. */
    double shareWith(Predicate<String> kind) {
        long found = first.stream()
                .filter(line -> IntStream.range(0, line.width())
                        .anyMatch(i -> !line.quoted().get(i) && kind.test(line.cell(i))))
                .count();
        return (double) found / Math.max(first.size(), 1);
    }
}
