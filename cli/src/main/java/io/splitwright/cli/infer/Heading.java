package io.splitwright.cli.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.cli.infer.SampleRows.Line;
import io.splitwright.runtime.format.text.ColumnNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What stands above a file's data: titles, and then rows that name the columns. */
final class Heading {
    private static final int MOST_TITLES = 100;
    private static final int MOST_ROWS = 4;
    private static final int COMPARED = 100;
    private static final Pattern PREFIX = Pattern.compile("#(?!#)( ?(?i:fields|columns):)?");

    /** The lines above the names that are not blank. */
    final List<Line> titles = new ArrayList<>();

    /** None if the data come first. */
    final List<Line> rows = new ArrayList<>();

    /** The first rows of data. */
    final List<Line> data;

    /** What the comment that holds the names starts with, or nothing. */
    String prefix = "";

    /** Whether nothing but custom speaks for the choice between a header and data. */
    boolean isGuess;

    private final List<Line> lines = new ArrayList<>();
    private final int width;

    /** Without the empty columns that a spreadsheet leaves beside a table. */
    private final int usedWidth;

    /**
     * Finds the heading.
     *
     * @param named whether there are names, if the user or another file has settled that
     * @param known the keys of the names in the table's other files
     */
    Heading(Sample sample, Census census, Optional<Boolean> named, Set<String> known) throws IOException {
        this.width = census.width;
        SampleRows in = new SampleRows(sample, census.style);
        Optional<Line> commented = Optional.empty();
        while (lines.size() < MOST_TITLES + COMPARED && in.next()) {
            if (!in.isComment()) {
                lines.add(in.line());
            } else if (lines.stream().allMatch(Line::isBlank)) {
                Optional<Line> earlier = commented;
                commented = namesIn(in, sample, census.style).or(() -> earlier);
            }
        }
        this.usedWidth = (int) IntStream.range(0, width)
                .filter(i -> lines.stream().anyMatch(line -> !line.cell(i).isBlank()))
                .count();
        int start = start(known);
        int first = start;
        Likeness top = start < lines.size() ? likeness(start) : null;
        if (named.orElse(true) && commented.isPresent() && (top == null || top.score <= 0 || top.fits > 0)) {
            rows.add(commented.get());
        } else if (top != null && named.orElse(top.score >= 0)) {
            isGuess = named.isEmpty() && top.misfits == 0 && (top.score == 0 || (top.names == 1 && top.score < 3));
            do {
                rows.add(lines.get(first++));
            } while (first < lines.size() - 1 && rows.size() < MOST_ROWS && continuesHeading(first));
        } else {
            isGuess = named.isEmpty() && top != null && top.fits == 0;
        }
        prefix = commented.isPresent() && rows.contains(commented.get()) ? prefix : "";
        while (rows.isEmpty()
                && first > 0
                && !lines.get(first - 1).isBlank()
                && (likeness(first - 1).isData()
                        || (named.isPresent() && lines.get(first - 1).width() > 1))) {
            first--;
        }
        lines.stream()
                .limit(Math.min(start, first))
                .filter(line -> !line.isBlank())
                .forEach(titles::add);
        this.data = lines.subList(first, lines.size());
    }

    private Optional<Line> namesIn(SampleRows comment, Sample sample, Style style) throws IOException {
        Matcher start = PREFIX.matcher(comment.text());
        if (!start.lookingAt()) {
            return Optional.empty();
        }
        byte[] rest = (comment.text().substring(start.end()).stripLeading() + "\n").getBytes(UTF_8);
        SampleRows in = new SampleRows(sample, rest, style);
        if (!in.next()
                || in.isComment()
                || in.width() != width
                || width == 1
                || in.line().filled().size() < width) {
            return Optional.empty();
        }
        prefix = start.group();
        return Optional.of(new Line(
                comment.lineNumber(),
                comment.lineNumber(),
                in.line().cells(),
                in.line().quoted()));
    }

    /** The number of the last line that is no data. */
    int lastLine() {
        return !rows.isEmpty()
                ? rows.get(rows.size() - 1).last()
                : titles.isEmpty() ? 0 : titles.get(titles.size() - 1).last();
    }

    /** Whether a row fills as few cells as a title or a note does. */
    boolean isSparse(Line line) {
        int filled = line.filled().size();
        return filled < usedWidth && (filled <= Math.max(1, Math.min(2, usedWidth / 2)) || line.width() < width - 1);
    }

    private Likeness likeness(int index) {
        return new Likeness(lines.get(index), lines.subList(index + 1, Math.min(lines.size(), index + 1 + COMPARED)));
    }

    /** The index of the row that names the columns, or else of the first full one. */
    private int start(Set<String> known) {
        int limit = Math.min(lines.size(), MOST_TITLES);
        for (int i = 0; i < limit; i++) {
            Set<String> keys =
                    lines.get(i).filled().stream().map(ColumnNames::key).collect(Collectors.toSet());
            if (!isSparse(lines.get(i))
                    && 2 * keys.stream().filter(known::contains).count() > keys.size()) {
                return i;
            }
        }
        int top = IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).isBlank())
                .findFirst()
                .orElse(lines.size());
        int start = IntStream.range(top, limit)
                .filter(i -> !isSparse(lines.get(i)))
                .findFirst()
                .orElse(top);
        start = belowProse(start, limit);
        for (int i = start + 1; i < limit && i < lines.size() - 1; i++) {
            Line before = lines.get(i - 1);
            if ((before.isBlank() || before.width() != width) && replaces(i, start)) {
                start = i;
            }
        }
        if (start == top
                || lines.get(start - 1).width() != width
                || lines.get(start - 1).isBlank()
                || !lines.get(start - 1).cell(0).isBlank()) {
            return start;
        }
        // Few cells are filled in a header whose index has no name, and in one whose names span several columns.
        List<String> names = lines.get(start).filled();
        boolean isAbove = likeness(start).score < 0
                ? likeness(start - 1).misfits > 0
                : Set.copyOf(names).size() < names.size() && likeness(start).misfits > 1;
        return isAbove ? start - 1 : start;
    }

    /** Sentences have more commas or spaces than a row. Below them, the heading is what directly precedes the data. */
    private int belowProse(int start, int limit) {
        if (start >= limit
                || lines.subList(start, limit).stream()
                                .filter(line -> line.width() > width + 1)
                                .count()
                        < 2) {
            return start;
        }
        int first = start;
        while (first < limit && !likeness(first).isData()) {
            first++;
        }
        long wide = lines.subList(start, first).stream()
                .filter(line -> line.width() > width + 1)
                .count();
        if (first == limit || wide < 2) {
            return start;
        }
        int top = first;
        for (int i = first - 1; i > start && first - i <= MOST_ROWS; i--) {
            Line line = lines.get(i);
            if (line.width() == width && !isSparse(line) && !isRule(String.join("", line.cells()))) {
                top = i;
            } else if (top < first || !(line.isBlank() || isRule(String.join("", line.cells())))) {
                break;
            }
        }
        return top;
    }

    /** Whether a row after a break is the header, so that the earlier one was part of a preamble. */
    private boolean replaces(int later, int earlier) {
        Line line = lines.get(later);
        if (line.width() != width
                || isSparse(line)
                || line.cells().equals(lines.get(earlier).cells())) {
            return false;
        }
        Likeness row = likeness(later);
        Likeness other = likeness(earlier);
        int surplus = lines.get(earlier).width() - width;
        boolean isApart = lines.get(later - 1).isBlank();
        return row.misfits > 0
                && row.fits == 0
                && (row.score > other.score
                        || (isApart && surplus != 0)
                        || (row.score == other.score && (row.misfits > 1 || surplus > 0 || surplus < -1)));
    }

    /** A row of units or of further names has no value. A record that only lacks its values repeats one word. */
    private boolean continuesHeading(int index) {
        Line line = lines.get(index);
        Line names = rows.get(0);
        Likeness row = likeness(index);
        if (isRule(String.join("", line.cells()))) {
            return true;
        }
        if (row.fits > 0 || row.misfits == 0 || line.cells().equals(names.cells()) || line.width() < width - 1) {
            return false;
        }
        if (line.filled().stream().anyMatch(cell -> cell.strip().matches("[(\\[].*[)\\]]"))) {
            return true;
        }
        // One odd cell is more likely a bad value.
        if (row.misfits == 1) {
            return row.likeTexts == 0 && line.cell(0).isBlank();
        }
        return row.likeTexts == 0
                || line.cell(0).isBlank()
                || names.filled().size() < names.width()
                || Set.copyOf(line.filled()).size() > row.likeTexts + 1;
    }

    /** Whether a text is a line that was drawn below the names. */
    static boolean isRule(String text) {
        return text.matches("[-=+:| ]*+") && (text.contains("---") || text.contains("==="));
    }
}
