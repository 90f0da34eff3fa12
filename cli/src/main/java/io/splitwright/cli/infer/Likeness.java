package io.splitwright.cli.infer;

import io.splitwright.cli.columns.Look;
import io.splitwright.cli.infer.SampleRows.Line;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How a row compares with a table's data, cell by cell. */
final class Likeness {
    /** Cells of text in columns of numbers or dates. */
    int misfits;

    /** Numbers and dates that suit their columns. */
    int fits;

    /** Texts that could be their columns' values. */
    int likeTexts;

    /** Above zero, the row is more like a heading than like data. */
    int score;

    /** Years, dates and counts that do not suit their columns, and may name them. */
    int names;

    /** The later half of {@code others} gives each column's kind, as further headings may come first. */
    Likeness(Line row, List<Line> others) {
        List<Line> data = others.stream()
                .filter(other -> !other.isBlank() && !other.cells().equals(row.cells()))
                .toList();
        boolean numbered = isNumbered(row);
        int gaps = 0;
        for (int i = 0; i < row.width(); i++) {
            int index = i;
            List<String> column = data.stream()
                    .map(other -> other.cell(index).strip())
                    .filter(cell -> Look.of(cell) != Look.ABSENT)
                    .toList();
            if (Look.of(row.cell(i)) != Look.ABSENT) {
                compare(row.cell(i).strip(), column, numbered);
            } else if (!column.isEmpty()
                    && column.stream().allMatch(cell -> Look.of(cell).isTyped())) {
                // A data frame leaves its index without a name.
                gaps += i > 0 || !row.cell(0).isBlank() ? 1 : 0;
            }
        }
        // Unusual texts count for nothing beside a value, or beside a gap where values have no name.
        score = fits + gaps > 0 && misfits == 0 && names == 0 ? Math.min(score, -1) : score;
    }

    boolean isData() {
        return fits > 0 && misfits == 0 && score < 0;
    }

    private void compare(String cell, List<String> column, boolean numbered) {
        Look look = Look.of(cell);
        List<Look> later = column.stream().skip(column.size() / 2).map(Look::of).toList();
        long typed = later.stream().filter(Look::isTyped).count();
        if (column.isEmpty()) {
            score -= look.isTyped() ? 1 : 0;
        } else if (typed >= 0.7 * later.size() && !look.isTyped()) {
            boolean recurs = column.contains(cell);
            misfits += recurs ? 0 : 1;
            score += recurs ? -1 : 3;
        } else if (typed >= 0.7 * later.size()) {
            // Years, dates and counts name columns too.
            boolean isName = (look == Look.TIME && !later.contains(look))
                    || (isYear(cell) && column.stream().filter(Likeness::isYear).count() <= column.size() / 4)
                    || numbered;
            fits += isName ? 0 : 1;
            names += isName ? 1 : 0;
            score += isName ? 1 : -2;
        } else {
            compareText(cell, column);
        }
    }

    private void compareText(String cell, List<String> column) {
        Set<String> shapes = column.stream().map(Likeness::shape).collect(Collectors.toSet());
        boolean isCategory = column.size() >= 8 && column.stream().distinct().count() <= column.size() / 4;
        if (column.contains(cell)) {
            score -= 2;
        } else if (isCategory || (column.size() > 1 && shapes.size() <= 3 && !shapes.contains(shape(cell)))) {
            score++;
            return;
        } else if (shapes.contains(shape(cell)) && shape(cell).matches(".*[9@].*")) {
            score--;
        }
        likeTexts++;
    }

    /** Such as {@code A-9} for {@code AK-12}. */
    private static String shape(String cell) {
        return cell.substring(0, Math.min(cell.length(), 100))
                .replaceAll("\\p{Lu}+", "A")
                .replaceAll("\\p{Ll}+", "a")
                .replaceAll("\\d+", "9");
    }

    private static boolean isYear(String cell) {
        return cell.matches("(1[89]|20|21)\\d\\d");
    }

    /** A data frame without names calls its columns 0, 1, 2, and a table of months or ranks 1, 2, 3. */
    private static boolean isNumbered(Line row) {
        boolean hasCorner = !Look.of(row.cell(0)).isTyped();
        List<String> cells = row.cells().subList(hasCorner ? 1 : 0, row.width());
        int first = hasCorner && row.cell(1).equals("1") ? 1 : 0;
        return cells.size() >= (row.cell(0).isEmpty() ? 2 : 5)
                && IntStream.range(0, cells.size()).allMatch(i -> cells.get(i).equals(Integer.toString(first + i)));
    }
}
