package io.splitwright.runtime.format.binding.cells;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.Grammar;
import io.splitwright.runtime.format.framing.quoted.RowScanner;
import io.splitwright.runtime.format.scan.Preview;
import io.splitwright.runtime.format.scan.Window;
import java.io.IOException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * How one file holds a record's columns.
 *
 * @param width how many cells each row has
 * @param positions which of them holds each used column, or {@link #MISSING}
 * @param header the line that names them, if there is one
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record CellPlaces(
        Grammar grammar,
        int width,
        int[] positions,
        @Nullable HeaderLine header,
        boolean endsWithEmptyCell) {
    static final int MISSING = -1;

    private static final int SAMPLE = 64 << 10;

    /** The binding of a file without a header. */
    static CellPlaces byPosition(Dialect dialect, Columns columns, Charset charset) {
        int[] positions =
                columns.used.stream().mapToInt(Columns.Column::position).toArray();
        return new CellPlaces(new Grammar(dialect.settled(), charset), columns.width, positions, null, false)
                .trailing(dialect.trailingDelimiter());
    }

    private CellPlaces trailing(boolean trails) {
        return new CellPlaces(grammar, filledWidth() + (trails ? 1 : 0), positions, header, trails);
    }

    private int filledWidth() {
        return endsWithEmptyCell ? width - 1 : width;
    }

    /** Where rows may end with a delimiter, most of the first ones settle whether all do. A row that differs is bad. */
    CellPlaces settledBy(Window in) throws IOException {
        if (!grammar.dialect.trailingDelimiter()) {
            return this;
        }
        Window ahead = Preview.of(in, SAMPLE);
        RowScanner row = new RowScanner(grammar, 0);
        int votes = 0;
        try {
            for (int unread = grammar.dialect.unitRows(); ahead.require(1); ) {
                ahead.begin();
                row.scan(ahead);
                if (!row.isComment() && unread-- <= 0 && ahead.to() > ahead.from() && ahead.offset() < SAMPLE) {
                    votes += row.cells() == filledWidth() + 1 ? 1 : row.cells() == filledWidth() ? -1 : 0;
                }
            }
        } catch (FramingException | BadRecordException e) {
            // The piece that owns this row reports it, unless it is only where the sample ends.
        }
        return trailing(votes >= 0);
    }
}
