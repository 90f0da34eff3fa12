package io.splitwright.cli.infer;

import static io.splitwright.cli.shell.Terminal.counted;
import static io.splitwright.cli.source.Escapes.excerpt;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.cli.columns.Habits;
import io.splitwright.cli.infer.SampleRows.Line;
import io.splitwright.cli.source.SourceAnnotation;
import io.splitwright.cli.source.SourceType;
import java.util.List;

/** Writes a table's {@code @DelimitedInput}, with a comment on all that it passes over or had to assume. */
final class LayoutDraft {
    private static final int USUAL_QUOTED_SIZE = 1 << 20;

    private final SampleTable table;
    private final Sheet first;
    private final SourceType record;
    private final SourceAnnotation layout = SourceAnnotation.of(DelimitedInput.class);

    LayoutDraft(SampleTable table, SourceType record) {
        this.table = table;
        this.first = table.first();
        this.record = record;
        record.annotate(layout);
    }

    void files(List<String> include) {
        if (!include.isEmpty()) {
            layout.with("include", include);
        }
        if (!first.sample.charset.equals(UTF_8)) {
            layout.with("charset", first.sample.charset.name());
        }
    }

    void marks() {
        Style style = first.style;
        style.declare(
                layout,
                table.sheets.stream().allMatch(sheet -> sheet.style.delimiter().equals(style.delimiter())));
        boolean doubtsQuotes =
                style.quoting() == Style.Quoting.DOUBLED && style.delimiter().matches("[\t|]");
        if (doubtsQuotes && table.sheets.stream().anyMatch(sheet -> sheet.spansLines)) {
            layout.with("quote", '"');
        }
        if (!style.comment().isEmpty() && (first.heading.prefix.isEmpty() || table.namesRow.isEmpty())) {
            layout.with("comment", style.comment());
        }
        if (table.sheets.stream().anyMatch(sheet -> sheet.largestRow > USUAL_QUOTED_SIZE / 2)) {
            layout.with("maxQuotedSize", "16MiB");
        }
        if (first.width == 1) {
            record.comment("No delimiter divides these rows. If one does, infer with --delimiter.");
        }
    }

    /** The reader passes over plain titles by itself, however many a file has, unless it is told to count them. */
    void heading(boolean countsTitles) {
        Heading heading = first.heading;
        if (table.namesRow.isEmpty()) {
            if (!first.style.isDump()) {
                layout.with("header", false);
            }
            skip(heading.lastLine());
            if (!heading.rows.isEmpty()) {
                record.comment("The heading does not name every cell, so the columns bind by position.");
            }
        } else {
            int row = table.namesRow.get();
            if (first.style.isDump()) {
                layout.with("header", true);
            }
            if (!heading.prefix.isEmpty()) {
                layout.with("headerPrefix", heading.prefix);
            } else if (row > 0 || countsTitles) {
                skip(heading.rows.get(row).number() - 1);
            }
            if (row + 1 < heading.rows.size()) {
                layout.with("unitRows", heading.rows.size() - row - 1);
                String units = show(heading.rows.get(row + 1));
                record.comment("The row below the header is taken for no data: " + units + ".");
            }
        }
        if (!heading.titles.isEmpty() && !heading.titles.get(0).cell(0).matches("(?i)sep=.?")) {
            record.comment("It passes over " + counted(heading.titles.size(), "line") + " above the table, from "
                    + show(heading.titles.get(0)) + " on.");
        }
        if (heading.isGuess) {
            record.comment(
                    heading.rows.isEmpty()
                            ? "The first row is like the others, so it is taken for data. If it is a header, infer with --header."
                            : "The first row is taken for a header. If it is data, infer with --no-header.");
        }
        if (table.repeatsHeader) {
            layout.with("repeatedHeader", DelimitedInput.RepeatedHeader.PASS_OVER);
        }
    }

    private void skip(int lines) {
        if (lines > 0) {
            layout.with("skipLines", lines);
        }
    }

    /** Takes the place of the last column that the record uses. */
    void rows(int lastUsed) {
        int padded = table.sheets.stream().mapToInt(Sheet::paddedWidth).max().orElseThrow();
        boolean isPadded = table.namesRow.isEmpty() && padded > first.width;
        if (!isPadded && table.sheets.stream().anyMatch(sheet -> sheet.trails)) {
            layout.with("trailingDelimiter", true);
        }
        if (table.namesRow.isEmpty() && padded > lastUsed + 1) {
            layout.with("columnCount", padded);
        }
        int shortRows = table.sheets.stream().mapToInt(Sheet::shortRows).sum();
        if (shortRows > 0 || isPadded) {
            layout.with("shortRows", true);
        }
        if (shortRows > 0) {
            record.comment("In " + counted(shortRows, "row") + " the last cells are missing, and read as empty. If they"
                    + " are damaged, remove shortRows.");
        }
        if (table.footerLines > 0) {
            layout.with("fileTrailerLines", table.footerLines);
            record.comment("It passes over the last " + (table.footerLines == 1 ? "line" : table.footerLines + " lines")
                    + " of each file, here from " + show(first.footer.rows().get(0)) + " on.");
        }
        first.footer
                .total()
                .ifPresent(total -> record.comment("The row " + show(total) + " is read as data. If it only sums up the"
                        + " others, count it in fileTrailerLines."));
    }

    void spellings(Habits habits, Absences absences) {
        if (habits.needsMark()) {
            layout.with("decimalMark", habits.mark());
        }
        if (!absences.shared.isEmpty()
                && !(first.style.isDump() && List.copyOf(absences.shared).equals(List.of("\\N")))) {
            if (first.style.isDump()) {
                absences.shared.add("\\N");
            }
            layout.with("nullText", List.copyOf(absences.shared));
        }
    }

    private static String show(Line line) {
        return excerpt(
                String.join(", ", line.filled().stream().map(String::strip).toList()));
    }
}
