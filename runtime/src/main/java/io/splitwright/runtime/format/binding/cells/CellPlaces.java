package io.splitwright.runtime.format.binding.cells;

import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.Grammar;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * How one file holds a record's columns.
 *
 * @param width how many cells each row has
 * @param positions which of them holds each used column
 * @param header the line that names them, if there is one
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record CellPlaces(
        Grammar grammar,
        int width,
        int[] positions,
        @Nullable HeaderLine header) {
    /** The binding of a file without a header. */
    static CellPlaces byPosition(Dialect dialect, Columns columns, Charset charset) {
        int[] positions =
                columns.used.stream().mapToInt(Columns.Column::position).toArray();
        return new CellPlaces(new Grammar(dialect.settled(), charset), columns.width, positions, null);
    }
}
