package io.splitwright.cli.infer;

import io.splitwright.cli.columns.Look;
import io.splitwright.cli.infer.SampleRows.Line;
import io.splitwright.cli.infer.Style.Quoting;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the plainest style under which a sample's rows are even. */
final class StyleSearch {
    private static final List<String> USUAL = List.of("\1", "\t", ";", "|", ",");
    private static final List<String> RARE = List.of("::", "\u001f", "§", "¦", "~", "^", Style.BLANKS, ":");
    private static final Pattern EXCELS_HINT = Pattern.compile("(?i)\"?sep=(.)\"?[\r\n]");
    private static final Pattern COMMENT = Pattern.compile("(?m)^#|\\A(//|%|--|!)");
    private static final Pattern DUMP_MARK = Pattern.compile("(?m)(^|\t)\\\\N(\t|$)|^\\\\\\.$");
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(.)");

    private final Sample sample;
    private final String text;

    private StyleSearch(Sample sample) {
        this.sample = sample;
        this.text = sample.text();
    }

    /** The delimiter is told from the first rows, and the quoting from all. */
    static Census of(Sample sample, Optional<String> delimiter) throws IOException {
        String found = delimiter.isPresent() ? delimiter.get() : new StyleSearch(sample.head()).delimiter();
        return new StyleSearch(sample).best(found);
    }

    private String delimiter() throws IOException {
        Matcher hint = EXCELS_HINT.matcher(text);
        if (hint.lookingAt() && !Character.isLetterOrDigit(hint.group(1).charAt(0))) {
            return hint.group(1);
        }
        Census best = null;
        for (String mark : USUAL) {
            boolean doubled = mark.equals("|") && !text.replace("||", "").contains("|");
            Census census = text.contains(mark) ? best(doubled ? "||" : mark) : null;
            if (census != null && isTable(census) && (best == null || score(census) > score(best))) {
                best = census;
            }
        }
        for (String mark : RARE) {
            boolean isInText = mark.equals(Style.BLANKS) || mark.equals(":");
            boolean isSettled = best != null
                    && best.evenness() >= (isInText ? 0.5 : 0.9)
                    && (best.startsEvenly() || best.width > 2);
            Census census = !isSettled && text.contains(mark.substring(0, 1)) ? best(mark) : null;
            if (census != null
                    && isTable(census)
                    && isConvincing(census)
                    && (best == null || score(census) > score(best))) {
                best = census;
            }
        }
        if (best != null) {
            return best.style.delimiter();
        }
        // One column. Its commas are text.
        return text.contains(",") && best(",").faults() > 0 ? "\t" : ",";
    }

    /** Below one name, {@code 1,5} and {@code Doe, Jane} are each one cell. */
    private static boolean isTable(Census census) {
        List<Line> rows = census.first;
        String mark = census.style.delimiter().substring(0, 1);
        return census.width > 1
                && !((!mark.equals(",")
                                ? !census.style.hasUsualDelimiter()
                                : rows.get(0).width() == 1)
                        && rows.size() > 1
                        && rows.stream()
                                .skip(1)
                                .map(line -> String.join(mark, line.cells()))
                                .allMatch(line ->
                                        (Look.of(line).isTyped() && (!mark.equals(" ") || Look.of(line) == Look.TIME))
                                                || (mark.equals(",") && census.width == 2 && census.style.trim())));
    }

    /** Text has spaces and colons too, so those need more than a majority. */
    private static boolean isConvincing(Census census) {
        String mark = census.style.delimiter();
        boolean hasValues = census.shareWith(cell -> Look.of(cell).isTyped()) >= 0.5;
        return census.evenness() >= (census.startsEvenly() ? 0.9 : 0.7)
                && census.rows > 1
                && (census.startsEvenly()
                        || (census.width > 2
                                ? hasValues
                                : census.shareWith(cell -> !Look.of(cell).isTyped()) < 0.5))
                && (census.width > 2 || (mark.equals(Style.BLANKS) ? hasValues : !mark.equals(":")));
    }

    /** A mark that is left within the cells, and is rarer in text than this one, counts against it. */
    private static double score(Census census) {
        return census.evenness()
                + (census.startsEvenly() ? 0.35 : 0)
                + 0.005 * Math.min(census.width, 30)
                - 0.5 * census.shareWith(cell -> cell.contains("\t") || cell.contains("\1"))
                - 0.2 * census.shareWith(cell -> cell.contains(";") || cell.contains("|"));
    }

    private Census best(String delimiter) throws IOException {
        Matcher comment = COMMENT.matcher(text);
        List<String> comments =
                comment.find() && !delimiter.contains(comment.group().substring(0, 1))
                        ? List.of("", comment.group())
                        : List.of("");
        boolean spaced = !delimiter.equals(Style.BLANKS) && text.contains(delimiter + " ");
        Census best = null;
        for (Quoting quoting : quotings(delimiter)) {
            for (String start : quoting.tool.isDump() ? List.of("") : comments) {
                Census census = new Census(sample, new Style(delimiter, quoting, false, start));
                if (!quoting.tool.isDump()
                        && (isPadded(census) || (spaced && census.shareWith(StyleSearch::isLateQuote) > 0))) {
                    Census trimmed = new Census(sample, census.style.trimming());
                    census = trimmed.faults() <= census.faults() ? trimmed : census;
                }
                best = best == null || beats(census, best) ? census : best;
            }
        }
        return Objects.requireNonNull(best);
    }

    private static boolean isLateQuote(String cell) {
        return cell.startsWith(" ") && cell.stripLeading().startsWith("\"");
    }

    /** Whether spaces line the cells up, or follow each delimiter. An indent in one column may mean something. */
    private static boolean isPadded(Census census) {
        List<String> cells = census.first.stream()
                .flatMap(line -> Stream.iterate(1, i -> i < line.width(), i -> i + 1)
                        .filter(i -> !line.quoted().get(i))
                        .map(line::cell))
                .filter(cell -> !cell.isEmpty())
                .toList();
        return !cells.isEmpty()
                && cells.stream()
                                .filter(cell -> cell.startsWith(" ") || cell.endsWith(" "))
                                .count()
                        >= 0.6 * cells.size();
    }

    /** Only those whose marks occur, the likelier first. */
    private List<Quoting> quotings(String delimiter) {
        List<Quoting> all = new ArrayList<>();
        if (delimiter.equals("\1")) {
            return List.of(Quoting.HIVE);
        }
        if (delimiter.equals("\t") && DUMP_MARK.matcher(text).find()) {
            StringBuilder escaped = new StringBuilder();
            ESCAPE.matcher(text).results().map(each -> each.group(1)).distinct().forEach(escaped::append);
            if (escaped.toString().matches("[Nbfnrtv.\\\\]*")
                    && !escaped.toString().equals("N")) {
                all.add(Quoting.POSTGRES_TEXT);
            } else if (escaped.toString().matches("[Nbnrt0Z\t\n\\\\]{2,}")) {
                all.add(Quoting.MYSQL);
            }
        }
        all.add(Quoting.DOUBLED);
        if (text.contains("\\\"")) {
            all.add(Quoting.BACKSLASH);
        }
        if (text.contains("'" + delimiter.charAt(0)) || text.contains(delimiter.charAt(0) + "'")) {
            all.add(Quoting.APOSTROPHES);
        }
        if (text.contains("\"")) {
            all.addAll(List.of(Quoting.NONE, Quoting.WITHIN_LINES));
        }
        if (text.contains("\\" + delimiter)) {
            all.add(Quoting.BARE_BACKSLASH);
        }
        return all;
    }

    private static boolean beats(Census other, Census best) {
        Quoting quoting = other.style.quoting();
        if (quoting != best.style.quoting() && other.width != best.width && other.evenness() < 0.9) {
            return other.evenness() > best.evenness() + 0.5;
        }
        if (quoting == Quoting.APOSTROPHES && best.style.quoting() != quoting) {
            return other.faults() <= best.faults()
                    && (best.shareWith(cell -> isWithin('\'', cell)) >= 0.5
                            || (other.faults() == 0 && best.faults() > 0 && best.faults() < Integer.MAX_VALUE));
        }
        // Where most rows have quoted cells, a few stray quotes do not make all of them text.
        if (quoting.quote != '"'
                && best.style.quoting().quote == '"'
                && other.shareWith(cell -> isWithin('"', cell)) >= 0.5) {
            return false;
        }
        // A quote in one row and another further down hide the rows between.
        boolean showsRows = quoting == Quoting.NONE
                && best.spansLines
                && other.width > 1
                && !other.style.delimiter().matches("[,;]");
        return other.faults() < best.faults() || (showsRows && other.faults() == best.faults());
    }

    private static boolean isWithin(char quote, String cell) {
        return cell.length() > 1 && cell.charAt(0) == quote && cell.charAt(cell.length() - 1) == quote;
    }
}
