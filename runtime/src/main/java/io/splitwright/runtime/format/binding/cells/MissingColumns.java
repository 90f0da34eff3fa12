package io.splitwright.runtime.format.binding.cells;

import java.util.List;

/** The cause of a failed search for a header, with all the names that its message has no room for. */
public final class MissingColumns extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<String> missing;
    private final transient List<String> names;

    MissingColumns(List<String> missing, List<String> names) {
        super("the header lacks columns", null, false, false);
        this.missing = missing;
        this.names = names;
    }

    /** The record's columns that the closest line lacks. */
    public List<String> missing() {
        return missing;
    }

    /** The cells of that line. */
    public List<String> names() {
        return names;
    }
}
