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
import io.splitwright.runtime.format.text.Excerpts;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a file's header: the first line that names every column, under any of the delimiters that it may have. */
public final class HeaderSearch {
    /** Room for the spaces between a header's prefix and its first name. */
    private static final int INDENT = 256;

    private final Dialect dialect;
    private final Columns columns;
    private final Charset charset;
    private final List<Grammar> grammars;
    private final boolean decidesDelimiter;

    /** The row that came closest, to say what is missing. */
    private @Nullable HeaderLine closest;

    private @Nullable FramingException unreadable;

    private boolean ignoresPunctuation = true;

    HeaderSearch(Dialect dialect, Columns columns, Charset charset) {
        this.dialect = dialect;
        this.columns = columns;
        this.charset = charset;
        this.decidesDelimiter = dialect.delimiter().isEmpty();
        String marks = dialect.comment() + dialect.quote() + dialect.escape();
        this.grammars = (decidesDelimiter
                        ? Dialect.USUAL_DELIMITERS.chars().mapToObj(Character::toString)
                        : Stream.of(dialect.delimiter()))
                .filter(delimiter -> !marks.contains(delimiter))
                .map(delimiter -> new Grammar(dialect.trying(delimiter), charset))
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
            boolean isEmpty = kind == Grammar.CR || kind == Grammar.LF;
            int namesAt = isEmpty ? -1 : namesAt(in, isComment);
            if (namesAt >= 0) {
                Window ahead = Preview.of(in, Integer.MAX_VALUE);
                for (Grammar grammar : grammars) {
                    tryLine(ahead, namesAt, grammar);
                }
            }
            if (closest != null && closest.isComplete() && isTitleOfExactHeader(closest, in)) {
                ignoresPunctuation = false;
                closest = null;
            }
            if (closest != null && closest.isComplete()) {
                CellPlaces binding = bind(closest);
                titles.check(binding, in);
                in.skip(namesAt + closest.size());
                return Optional.of(binding);
            }
            if (isComment || isEmpty) {
                in.begin();
                lines.skipLine(in);
                in.passOver(isComment ? FormatCounter.COMMENT_LINES : FormatCounter.EMPTY_ROWS);
            } else {
                titles.take(in, lines);
            }
        }
        if (closest == null
                && unreadable == null
                && (dialect.headerPrefix().isEmpty() || titles.areNone())
                && !in.require(1)) {
            return Optional.empty();
        }
        throw closest == null && unreadable != null ? unreadable : noHeader();
    }

    /** A title such as {@code Sales:} is no header where one with a column {@code sales} follows. */
    private boolean isTitleOfExactHeader(HeaderLine line, Window in) throws IOException {
        if (line.found() > Titles.MOST_CELLS || !line.isLoose(columns)) {
            return false;
        }
        HeaderSearch exact = new HeaderSearch(dialect, columns, charset);
        exact.ignoresPunctuation = false;
        try {
            return exact.find(Preview.of(in, Titles.MAX_BYTES)).isPresent();
        } catch (FramingException | BadRecordException e) {
            // If that header is there, the search for it says why this line is no title.
            return exact.closest != null && exact.closest.isComplete();
        }
    }

    /** How far into the line at the window's position its names would start, or -1 if it cannot be the header. */
    private int namesAt(Window in, boolean isComment) throws IOException {
        if (dialect.headerPrefix().isEmpty()) {
            return isComment ? -1 : 0;
        }
        in.require(INDENT);
        int end = in.position() + Math.min(INDENT, in.available());
        return HeaderLine.prefixSize(grammars.get(0), in.bytes(), in.position(), end);
    }

    private void tryLine(Window ahead, int start, Grammar grammar) throws IOException {
        HeaderLine line = read(ahead, start, grammar);
        if (line != null && line.spaces() > 0 && decidesDelimiter) {
            HeaderLine spaced = read(ahead, start, new Grammar(grammar.dialect.spaced(), charset));
            line = spaced != null && spaced.tight() == 0 ? spaced : line;
        }
        if (line != null && !line.isBlank() && line.beats(closest) && (ignoresPunctuation || !line.isLoose(columns))) {
            closest = line;
        }
    }

    private @Nullable HeaderLine read(Window ahead, int start, Grammar grammar) throws IOException {
        RowScanner row = new RowScanner(grammar, HeaderLine.MAX_COLUMNS);
        ahead.seek(start);
        ahead.begin();
        try {
            row.scan(ahead);
        } catch (FramingException e) {
            unreadable = e; // A title may start with a lone quote.
            return null;
        } catch (BadRecordException e) {
            return null; // That quote may also run past the record limit. If the line does, it is refused as a title.
        }
        return row.isComment() || row.isUnclosed() ? null : HeaderLine.of(ahead, row, grammar, columns);
    }

    private CellPlaces bind(HeaderLine header) throws FramingException {
        int[] positions = new int[columns.used.size()];
        for (int i = 0; i < positions.length; i++) {
            Columns.Column column = columns.used.get(i);
            List<Integer> places = header.matches().get(i);
            if (places.size() > 1) {
                throw new FramingException("the header has " + column.label() + " more than once, as "
                        + HeaderLine.list(places.stream().map(header.names()::get))
                        + ". Say which is meant, by its exact name or with @Column(occurrence = ...)");
            }
            positions[i] = places.isEmpty() ? CellPlaces.MISSING : places.get(0);
        }
        return new CellPlaces(header.grammar(), header.width(), positions, header, false);
    }

    private FramingException noHeader() {
        List<String> names = closest == null ? List.of() : closest.names();
        List<List<Integer>> matches = closest == null ? List.of() : closest.matches();
        String text = String.join("", names);
        String advice;
        if (text.indexOf('\0') >= 0 || text.indexOf('\uFFFD') >= 0) {
            advice = "That is not text in " + charset
                    + ": declare the file's charset, such as UTF-16LE or windows-1252," + " or save a workbook as CSV";
        } else if (names.stream().anyMatch(name -> name.matches("\\s+\".*"))) {
            advice = "For spaces before quotes, declare trim = true";
        } else if (closest != null && closest.found() > 0) {
            advice = "Give the file's name for a column with @Column(name = ...), or declare mayBeMissing";
        } else if (!dialect.headerPrefix().isEmpty()) {
            advice = "Only a line that starts with " + Excerpts.quote(dialect.headerPrefix()) + " can be the header";
        } else {
            advice = "Declare the file's delimiter, its names with @Column(name = ...), header = false if it has no"
                    + " header, headerPrefix if it stands in a comment, or skipLines if that is below line "
                    + Titles.MAX_LINES;
        }
        List<String> missing = IntStream.range(0, columns.used.size())
                .filter(i -> matches.isEmpty() || matches.get(i).isEmpty())
                .mapToObj(columns.used::get)
                .filter(column ->
                        !column.mayBeMissing() || columns.used.stream().allMatch(Columns.Column::mayBeMissing))
                .map(column -> column.name() + (column.occurrence() > 1 ? " no. " + column.occurrence() : ""))
                .toList();
        return new FramingException(
                "the header has no column " + HeaderLine.list(missing.stream()) + ". The line that comes closest has "
                        + HeaderLine.list(names.stream()) + ". " + advice,
                new MissingColumns(missing, names));
    }
}
