package io.splitwright.runtime.format.binding.cells;

import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.quoted.Cells;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.Grammar;
import io.splitwright.runtime.format.framing.quoted.RowScanner;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.TextField;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows a header that stands again below the first, as where files were joined. */
final class RepeatedHeaders {
    private final HeaderLine header;
    private final Columns columns;
    private final Grammar withinLine;

    /** The cells that are looked at first in every row. Typed ones lead, as they seldom start like a name. */
    private final TextField[] probes;

    private final @Nullable TextField lead;
    private final boolean[] startsName = new boolean[256];
    private final boolean[] endsName = new boolean[256];

    RepeatedHeaders(HeaderLine header, CellPlaces binding, Columns columns, Row row) {
        this.header = header;
        this.columns = columns;
        Grammar grammar = header.grammar();
        this.withinLine = grammar.dialect.headerPrefix().isEmpty()
                ? grammar
                : new Grammar(grammar.dialect.multiline(false), grammar.charset);
        int[] positions = binding.positions();
        this.probes = IntStream.range(0, positions.length)
                .filter(i -> positions[i] != CellPlaces.MISSING)
                .boxed()
                .sorted(Comparator.comparing(i -> columns.used.get(i).type().isText()))
                .map(row::cell)
                .toArray(TextField[]::new);
        this.lead = probes.length == 0 ? null : probes[0];
        Charset charset = Cells.textCharset(binding.grammar());
        for (String name : Stream.concat(
                        header.names().stream(), columns.used.stream().map(Columns.Column::name))
                .toList()) {
            for (String spelled : List.of(name.toLowerCase(Locale.ROOT), name.toUpperCase(Locale.ROOT), name)) {
                byte[] bytes = spelled.strip().getBytes(charset);
                if (bytes.length > 0) {
                    startsName[bytes[0] & 0xFF] = true;
                    endsName[bytes[bytes.length - 1] & 0xFF] = true;
                }
            }
        }
    }

    /** A quick look at the row whose cells are loaded. It is false for nearly all that are no header. */
    boolean mayBeOne() {
        return (lead == null || lead.mayStartWith(startsName)) && allLookLikeNames();
    }

    private boolean allLookLikeNames() {
        for (TextField cell : probes) {
            int first = cell.firstByte();
            if (first < 0 || !startsName[first] || !endsName[cell.lastByte()]) {
                return false;
            }
        }
        return true;
    }

    /**
     * Whether the row that {@code scanner} has just framed repeats the header.
     *
     * @throws FramingException if it names the columns in other places, as the rows below it would be misread
     */
    boolean isOne(Window in, RowScanner scanner) throws FramingException {
        if (scanner.cells() < probes.length || scanner.cells() > HeaderLine.MAX_COLUMNS) {
            return false;
        }
        HeaderLine line = HeaderLine.of(in, scanner, header.grammar(), columns);
        if (!line.isComplete() || (line.quotesOnlyFirst() && !header.quotesOnlyFirst())) {
            return false;
        }
        if (line.found() == 1) {
            // One word is too little to go by, unless all else agrees.
            return line.names().equals(header.names());
        }
        boolean inPlace = line.width() == header.width() && line.matches().equals(header.matches());
        if (!inPlace) {
            throw new FramingException("the header stands here again with other columns or in another order, as "
                    + HeaderLine.list(line.names().stream())
                    + ", so the rows below it would be misread. Give each table a file of its own; or if this row is"
                    + " data, declare repeatedHeader = RECORD");
        }
        return true;
    }

    /** The same for a comment. One with a prefix that only headers have must be this header. */
    boolean isInComment(Window in) throws IOException {
        Dialect dialect = header.grammar().dialect;
        int prefix = HeaderLine.prefixSize(header.grammar(), in.bytes(), in.from(), in.to());
        if (prefix < 0) {
            return false;
        }
        Window names = Window.over(Arrays.copyOfRange(in.bytes(), in.from() + prefix, in.to()));
        RowScanner scanner = new RowScanner(withinLine, HeaderLine.MAX_COLUMNS);
        scanner.scan(names);
        boolean isOne = isOne(names, scanner);
        if (!isOne
                && dialect.headerPrefix().strip().length() > dialect.comment().length()) {
            throw new FramingException("the header stands here again without some of its columns, so the rows below it"
                    + " would be misread. Give each table a file of its own");
        }
        return isOne;
    }
}
