package io.splitwright.runtime.delimited;

import static java.util.stream.Collectors.joining;

import io.splitwright.runtime.field.Excerpts;
import io.splitwright.runtime.frame.FramingException;
import io.splitwright.runtime.frame.LineFramer;
import io.splitwright.runtime.frame.Window;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a file's header: the first line that names every column, under any of the delimiters that it may have. */
final class HeaderSearch {
    private static final int MAX_TITLE_LINES = 100;
    private static final int MAX_TITLE_BYTES = 1 << 20;

    private final Columns columns;
    private final Charset charset;
    private final List<Grammar> grammars;
    private final boolean decidesDelimiter;

    /** The row that came closest, to say what is missing. */
    private @Nullable HeaderLine closest;

    private @Nullable FramingException unreadable;

    HeaderSearch(Dialect dialect, Columns columns, Charset charset) {
        this.columns = columns;
        this.charset = charset;
        this.decidesDelimiter = dialect.delimiter == Dialect.NONE;
        String delimiters = decidesDelimiter ? Dialect.USUAL_DELIMITERS : "" + dialect.delimiter;
        this.grammars = delimiters
                .chars()
                .filter(c -> c != dialect.quote && c != dialect.escape && c != dialect.comment)
                .mapToObj(c -> new Grammar(dialect.delimiter((char) c), charset))
                .toList();
    }

    /** Leaves the window after the header. It gives nothing for a file of only empty lines and comments. */
    Optional<Binding> find(Window in) throws IOException {
        LineFramer lines = new LineFramer(charset);
        int titles = 0;
        long titleBytes = 0;
        while (titles <= MAX_TITLE_LINES && titleBytes <= MAX_TITLE_BYTES && in.require(1)) {
            long start = in.offset();
            int kind = grammars.get(0).kind(in.bytes()[in.position()]);
            boolean hasText = kind != Grammar.COMMENT_MARK && kind != Grammar.CR && kind != Grammar.LF;
            if (hasText) {
                for (Grammar grammar : grammars) {
                    tryLine(in, grammar);
                }
                if (closest != null && closest.found() == columns.used.size()) {
                    in.seek(closest.end());
                    return Optional.of(bind(closest));
                }
                titles++;
            }
            lines.skipLine(in);
            titleBytes += hasText ? in.offset() - start : 0;
        }
        if (closest == null && unreadable == null && !in.require(1)) {
            return Optional.empty();
        }
        throw closest == null && unreadable != null ? unreadable : noHeader();
    }

    /** Tries the line at the window's position, and leaves the window there. */
    private void tryLine(Window in, Grammar grammar) throws IOException {
        HeaderLine line = read(in, grammar);
        if (line != null && line.spaces() > 0 && decidesDelimiter) {
            HeaderLine spaced = read(in, new Grammar(grammar.dialect.spaced(), charset));
            line = spaced != null && spaced.tight() == 0 ? spaced : line;
        }
        if (line != null && !line.isBlank() && line.beats(closest)) {
            closest = line;
        }
    }

    private @Nullable HeaderLine read(Window in, Grammar grammar) throws IOException {
        long start = in.offset();
        RowScanner row = new RowScanner(grammar, HeaderLine.MAX_COLUMNS);
        in.begin();
        try {
            row.scan(in);
        } catch (FramingException e) {
            unreadable = e; // A title may start with a lone quote.
            in.seek(start);
            return null;
        }
        HeaderLine line = HeaderLine.of(in, row, grammar, columns);
        in.seek(start);
        return line;
    }

    private Binding bind(HeaderLine header) throws FramingException {
        int[] positions = new int[columns.used.size()];
        for (int i = 0; i < positions.length; i++) {
            Columns.Column column = columns.used.get(i);
            List<Integer> places = header.places().getOrDefault(column.key(), List.of());
            List<Integer> exact = places.stream()
                    .filter(place ->
                            places.size() == 1 || header.names().get(place).equals(column.name()))
                    .toList();
            if (exact.size() != 1) {
                throw new FramingException("the header has " + column.label() + " more than once, as "
                        + list(places.stream().map(header.names()::get)) + ". Rename one, or declare header = false"
                        + " with skipLines, to go by position");
            }
            positions[i] = exact.get(0);
        }
        return new Binding(header.grammar(), header.names().size(), positions);
    }

    private FramingException noHeader() {
        List<String> names = closest == null ? List.of() : closest.names();
        Map<String, List<Integer>> places = closest == null ? Map.of() : closest.places();
        String text = String.join("", names);
        String advice;
        if (text.indexOf('\0') >= 0 || text.indexOf('\uFFFD') >= 0) {
            advice = "That is not text in " + charset
                    + ": declare the file's charset, such as UTF-16LE or windows-1252," + " or save a workbook as CSV";
        } else if (names.stream().anyMatch(name -> name.matches("\\s+\".*"))) {
            advice = "For spaces before quotes, declare trim = true";
        } else if (closest != null && closest.found() > 0) {
            advice = "Give the file's name for a column with @Column(name = ...)";
        } else {
            advice = "Declare the file's delimiter, its names with @Column(name = ...), header = false if it has no"
                    + " header, or skipLines if that is below line " + MAX_TITLE_LINES;
        }
        Stream<String> missing = columns.used.stream()
                .filter(column -> !places.containsKey(column.key()))
                .map(Columns.Column::name);
        return new FramingException("the header has no column " + list(missing) + ". The line that comes closest has "
                + list(names.stream()) + ". " + advice);
    }

    private static String list(Stream<String> names) {
        List<String> all = names.toList();
        return all.stream().limit(30).map(Excerpts::quote).collect(joining(", ")) + (all.size() > 30 ? ", ..." : "");
    }
}
