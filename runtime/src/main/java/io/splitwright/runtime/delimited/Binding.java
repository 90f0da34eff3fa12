package io.splitwright.runtime.delimited;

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
record Binding(
        Grammar grammar,
        int width,
        int[] positions,
        @Nullable HeaderLine header) {
    /** The binding of a file without a header. */
    static Binding byPosition(Dialect dialect, Columns columns, Charset charset) {
        int[] positions =
                columns.used.stream().mapToInt(Columns.Column::position).toArray();
        return new Binding(new Grammar(dialect.settled(), charset), columns.width, positions, null);
    }
}
