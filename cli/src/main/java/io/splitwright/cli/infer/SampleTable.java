package io.splitwright.cli.infer;

import io.splitwright.cli.infer.SampleRows.Line;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.text.ColumnNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The files of one table, with their columns side by side. */
final class SampleTable {
    final List<Sheet> sheets = new ArrayList<>();
    final List<SampleColumn> columns = new ArrayList<>();

    /** How many rows were seen of each file. */
    final Map<Piece, Long> rowsSeen = new HashMap<>();

    /** The row of the heading by whose names the columns bind. With none, they bind by position. */
    final Optional<Integer> namesRow;

    final int footerLines;
    long rows;
    boolean repeatsHeader;

    SampleTable(Samples samples, TableOptions options) throws IOException {
        divide(samples.files(), options);
        UsageError.require(!sheets.isEmpty(), "The sample has no rows. Give a file with a header or some data.");
        int lines = first().footer.lines();
        this.footerLines = sheets.stream().allMatch(sheet -> sheet.footer.lines() == lines) ? lines : 0;
        this.namesRow = IntStream.range(0, first().heading.rows.size())
                .boxed()
                .filter(row -> sheets.stream().allMatch(sheet -> namesAll(sheet, row)))
                .findFirst();
        Map<String, SampleColumn> byKey = new LinkedHashMap<>();
        for (Sheet sheet : sheets) {
            List<SampleColumn> own = columnsOf(sheet, byKey, options.nullTexts());
            UsageError.require(
                    sheet.equals(first()) || isSameTable(sheet, own),
                    sheet.sample.name() + " has other columns than "
                            + first().sample.name() + ". Give the files of one table.");
            sheet.data(footerLines == 0, line -> take(line, sheet, own));
        }
        byKey.values().stream()
                .filter(column -> namesRow.isEmpty() || !name(column).isBlank())
                .forEach(columns::add);
    }

    /** One style must read all files, so the first that is not plain is taken. Only a header can choose a delimiter. */
    private void divide(List<Sample> files, TableOptions options) throws IOException {
        Map<Sample, Census> censuses = new LinkedHashMap<>();
        for (Sample file : files) {
            Census census = StyleSearch.of(file, options.delimiter());
            if (census.rows > 0) {
                censuses.put(file, census);
            }
        }
        List<Style> styles =
                censuses.values().stream().map(census -> census.style).toList();
        Set<String> known = new HashSet<>();
        for (Map.Entry<Sample, Census> file : censuses.entrySet()) {
            Style shared = new Style(
                    file.getValue().style.delimiter(),
                    styles.stream()
                            .map(Style::quoting)
                            .filter(quoting -> quoting != Style.Quoting.DOUBLED)
                            .findFirst()
                            .orElse(Style.Quoting.DOUBLED),
                    styles.stream().anyMatch(Style::trim),
                    styles.stream().map(Style::comment).reduce("", (a, b) -> a.isEmpty() ? b : a));
            Census census = shared.equals(file.getValue().style) ? file.getValue() : new Census(file.getKey(), shared);
            Optional<Boolean> named = sheets.isEmpty()
                    ? options.header()
                    : Optional.of(!first().heading.rows.isEmpty());
            Sheet sheet = new Sheet(file.getKey(), census, named, known);
            sheet.heading.rows.stream()
                    .limit(1)
                    .flatMap(row -> row.filled().stream())
                    .forEach(name -> known.add(ColumnNames.key(name)));
            sheets.add(sheet);
        }
    }

    Sheet first() {
        return sheets.get(0);
    }

    /** What the header calls a column; nothing if columns bind by position. */
    String name(SampleColumn column) {
        return namesRow.map(column.headings::get).orElse("");
    }

    /** Whether a row of the heading has a name for each column that holds anything. */
    private boolean namesAll(Sheet sheet, int row) {
        if (sheet.heading.rows.size() != first().heading.rows.size()
                || sheet.hasRowNames
                || sheet.paddedWidth() > sheet.width + (sheet.trails ? 1 : 0)
                || sheet.heading.rows.get(row).width() < sheet.width) {
            return false;
        }
        return IntStream.range(0, sheet.width)
                .noneMatch(i -> sheet.headings(i).get(row).isBlank() && sheet.filledColumns.get(i));
    }

    private List<SampleColumn> columnsOf(Sheet sheet, Map<String, SampleColumn> byKey, Set<String> nulls) {
        Map<String, Integer> occurrences = new HashMap<>();
        Map<String, Integer> spellings = new HashMap<>();
        List<SampleColumn> own = new ArrayList<>();
        for (int i = 0; i < sheet.width; i++) {
            int index = i;
            List<String> headings = sheet.headings(i);
            String name = namesRow.map(headings::get).orElse(Integer.toString(i));
            String key = ColumnNames.key(name);
            int occurrence = spellings.merge(name, 1, Integer::sum);
            SampleColumn column = byKey.computeIfAbsent(
                    key + " " + occurrences.merge(key, 1, Integer::sum),
                    unused -> new SampleColumn(index, headings, occurrence, nulls));
            column.files++;
            own.add(column);
        }
        return own;
    }

    private boolean isSameTable(Sheet sheet, List<SampleColumn> own) {
        if (namesRow.isPresent()) {
            return 2 * own.stream().filter(column -> column.files > 1).count() >= Math.min(own.size(), first().width);
        }
        return sheet.width == first().width
                && sheet.style.equals(first().style)
                && sheet.heading.lastLine() == first().heading.lastLine()
                && own.stream().allMatch(column -> column.headings.equals(sheet.headings(column.index)));
    }

    private void take(Line line, Sheet sheet, List<SampleColumn> own) {
        if (line.isBlank() && !(sheet.style.isDump() && line.width() == sheet.width)) {
            return;
        }
        if (namesRow.isPresent()
                && line.cells().equals(sheet.heading.rows.get(namesRow.get()).cells())) {
            repeatsHeader = true;
            return;
        }
        rows++;
        rowsSeen.merge(sheet.sample.piece, 1L, Long::sum);
        boolean fits = line.width() < sheet.width
                ? sheet.shortRows() > 0
                : line.cells().stream().skip(sheet.width).allMatch(String::isBlank);
        for (int i = 0; fits && i < own.size(); i++) {
            own.get(i).add(line.cell(i), line.quoted().get(i));
        }
    }
}
