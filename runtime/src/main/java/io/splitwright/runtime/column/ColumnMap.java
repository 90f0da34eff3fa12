package io.splitwright.runtime.column;

import io.splitwright.runtime.field.Conventions;
import io.splitwright.runtime.field.TextField;
import io.splitwright.runtime.field.TextType;
import io.splitwright.runtime.frame.Framer;
import io.splitwright.runtime.frame.Preview;
import io.splitwright.runtime.frame.Window;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Where a record's fields of text lie, as far as their places are the same in every record. Generated code fills it in.
 * It serves what looks at fields without building a record.
 */
public final class ColumnMap {
    /** Enough to show a file's conventions, however long a list is. */
    private static final int MOST_FIELDS = 10_000;

    /**
     * A field and its place.
     *
     * @param isUsed false for a place in a list that a record may leave empty
     */
    public record Placed(int start, ColumnReader reader, TextType type, boolean isUsed) {
        public int end() {
            return start + reader.column().width();
        }
    }

    private final List<Placed> fields = new ArrayList<>();
    private int place;
    private boolean isUsed = true;

    public void field(ColumnReader reader, TextType type) {
        if (fields.size() < MOST_FIELDS) {
            fields.add(new Placed(place, reader, type, isUsed));
        }
        place += reader.column().width();
    }

    public void skip(int count) {
        place += count;
    }

    /** Adds the fields of an element for each of its places. */
    public void repeat(int places, boolean allAreUsed, Runnable element) {
        boolean before = isUsed;
        isUsed &= allAreUsed;
        for (int i = 0; i < places; i++) {
            element.run();
        }
        isUsed = before;
    }

    public List<Placed> fields() {
        return fields;
    }

    /**
     * Settles each field's spellings from the records at the window's position, which stays.
     *
     * @param record moves to a framed record, and gives the way to each of its fields
     */
    public void settleConventions(Window in, Framer framer, Function<Window, Function<Placed, TextField>> record)
            throws IOException {
        Conventions conventions = new Conventions();
        fields.forEach(field -> conventions.add(field.reader.field(), field.type));
        if (conventions.isEmpty()) {
            return;
        }
        List<Placed> open = fields.stream()
                .filter(field -> conventions.has(field.reader.field()))
                .toList();
        Preview.sample(
                in,
                framer,
                ahead -> {
                    Function<Placed, TextField> cells = record.apply(ahead);
                    open.forEach(field -> conventions.see(cells.apply(field)));
                },
                conventions::wantsMore);
        conventions.settle();
    }
}
