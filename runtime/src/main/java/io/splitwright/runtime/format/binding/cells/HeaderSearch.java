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
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a file's header: the first line that names every column, under any of the delimiters that it may have. */
public final class HeaderSearch {

    private final Dialect dialect;
    private final Columns columns;
    private final Charset charset;
    private final List<Grammar> grammars;
    private final boolean decidesDelimiter;

    /** The row that came closest, to say what is missing. */
    private @Nullable HeaderLine closest;

    private @Nullable FramingException unreadable;

    HeaderSearch(Dialect dialect, Columns columns, Charset charset) {
        this.dialect = dialect;
        this.columns = columns;
        this.charset = charset;
        this.decidesDelimiter = dialect.delimiter() == Dialect.NONE;
        String delimiters = decidesDelimiter ? Dialect.USUAL_DELIMITERS : "" + dialect.delimiter();
        this.grammars = delimiters
                .chars()
                .filter(c -> c != dialect.quote()
                        && c != dialect.escape()
                        && dialect.comment().indexOf(c) < 0)
                .mapToObj(c -> new Grammar(dialect.trying((char) c), charset))
                .toList();
    }

    /** Leaves the window after the header. It gives nothing for a file of only empty lines and comments. */
    Optional<CellPlaces> find(Window in) throws IOException {
        LineFramer lines = new LineFramer(charset);
        Titles titles = new Titles(columns);
        while (titles.haveRoom() && in.require(1)) {
            int kind = grammars.get(0).kind(in.bytes()[in.position()]);
            in.require(dialect.comment().length());
            boolean isComment = grammars.get(0).startsComment(in.bytes(), in.position(), in.limit());
            if (isComment || kind == Grammar.CR || kind == Grammar.LF) {
                in.begin();
                lines.skipLine(in);
                in.passOver(isComment ? FormatCounter.COMMENT_LINES : FormatCounter.EMPTY_ROWS);
                continue;
            }
            Window ahead = Preview.of(in, Integer.MAX_VALUE);
            for (Grammar grammar : grammars) {
                tryLine(ahead, grammar);
            }
            if (closest != null && closest.found() == columns.used.size()) {
                CellPlaces binding = bind(closest);
                titles.check(binding, in);
                in.skip(closest.size());
                return Optional.of(binding);
            }
            titles.take(in, lines);
        }
        if (closest == null && unreadable == null && !in.require(1)) {
            return Optional.empty();
        }
        throw closest == null && unreadable != null ? unreadable : noHeader();
    }

    private void tryLine(Window ahead, Grammar grammar) throws IOException {
        HeaderLine line = read(ahead, grammar);
        if (line != null && line.spaces() > 0 && decidesDelimiter) {
            HeaderLine spaced = read(ahead, new Grammar(grammar.dialect.spaced(), charset));
            line = spaced != null && spaced.tight() == 0 ? spaced : line;
        }
        if (line != null && !line.isBlank() && line.beats(closest)) {
            closest = line;
        }
    }

    private @Nullable HeaderLine read(Window ahead, Grammar grammar) throws IOException {
        RowScanner row = new RowScanner(grammar, HeaderLine.MAX_COLUMNS);
        ahead.seek(0);
        ahead.begin();
        try {
            row.scan(ahead);
        } catch (FramingException e) {
            unreadable = e; // A title may start with a lone quote.
            return null;
        } catch (BadRecordException e) {
            return null; // That quote may also run past the record limit. If the line does, it is refused as a title.
        }
        return HeaderLine.of(ahead, row, grammar, columns);
    }

    private CellPlaces bind(HeaderLine header) throws FramingException {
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
                        + HeaderLine.list(places.stream().map(header.names()::get))
                        + ". Rename one, or declare header = false"
                        + " with skipLines, to go by position");
            }
            positions[i] = exact.get(0);
        }
        return new CellPlaces(header.grammar(), header.names().size(), positions, header);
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
                    + " header, or skipLines if that is below line " + Titles.MAX_LINES;
        }
        Stream<String> missing = columns.used.stream()
                .filter(column -> !places.containsKey(column.key()))
                .map(Columns.Column::name);
        return new FramingException("the header has no column " + HeaderLine.list(missing)
                + ". The line that comes closest has " + HeaderLine.list(names.stream()) + ". " + advice);
    }
}
