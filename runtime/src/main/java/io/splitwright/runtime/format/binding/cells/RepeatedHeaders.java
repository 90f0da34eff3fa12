package io.splitwright.runtime.format.binding.cells;

import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.quoted.Cells;
import io.splitwright.runtime.format.framing.quoted.RowScanner;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.ColumnNames;
import io.splitwright.runtime.format.text.TextField;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Knows a header that stands again below the first, as where files were joined. */
final class RepeatedHeaders {
    private final HeaderLine header;
    private final Columns columns;
    private final int[] positions;

    /** The cells that are looked at first in every row. Typed ones lead, as they seldom start like a name. */
    private final TextField[] probes;

    private final boolean[] startsName = new boolean[256];
    private final boolean[] endsName = new boolean[256];

    RepeatedHeaders(HeaderLine header, CellPlaces binding, Columns columns, Row row) {
        this.header = header;
        this.columns = columns;
        this.positions = binding.positions();
        this.probes = IntStream.range(0, positions.length)
                .boxed()
                .sorted(Comparator.comparing(i -> columns.used.get(i).type().isText()))
                .map(row::cell)
                .toArray(TextField[]::new);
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
        if (scanner.cells() < positions.length || scanner.cells() > HeaderLine.MAX_COLUMNS) {
            return false;
        }
        HeaderLine line = HeaderLine.of(in, scanner, header.grammar(), columns);
        if (line.found() < positions.length || (line.quotesOnlyFirst() && !header.quotesOnlyFirst())) {
            return false;
        }
        if (positions.length == 1) {
            // One word is too little to go by, unless all else agrees.
            return line.names().equals(header.names());
        }
        boolean inPlace = line.names().size() == header.names().size()
                && IntStream.range(0, positions.length)
                        .allMatch(i -> ColumnNames.key(line.names().get(positions[i]))
                                .equals(columns.used.get(i).key()));
        if (!inPlace) {
            throw new FramingException("the header stands here again with other columns or in another order, as "
                    + HeaderLine.list(line.names().stream())
                    + ", so the rows below it would be misread. Give each table a file of its own; or if this row is"
                    + " data, declare repeatedHeader = RECORD");
        }
        return true;
    }
}
