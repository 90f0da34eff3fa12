package io.splitwright.runtime.format.table;

import java.io.IOException;

/** How values of one Java type become cells of one SQL type, and back. Both ways throw where a value would change. */
record CellMapping(SqlType type, int precision, int scale, Step toCell, Step fromCell) {
    interface Step {
        Object apply(Object value) throws IOException;
    }

    static CellMapping of(SqlType type, Step toCell, Step fromCell) {
        return new CellMapping(type, 0, 0, toCell, fromCell);
    }

    /** For a type whose values are its cells. */
    static CellMapping same(SqlType type) {
        return of(type, value -> value, type.cellType()::cast);
    }
}
