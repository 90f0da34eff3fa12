package io.splitwright.runtime.format.binding.positions;

import io.splitwright.runtime.format.scan.Survey;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.Conventions;
import io.splitwright.runtime.format.text.TextField;
import io.splitwright.runtime.format.text.TextType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

    /** Moves to a framed record, and gives the way to each of its fields. */
    public interface Sight {
        Function<Placed, TextField> of(Window record) throws IOException;
    }

    /** The survey of the fields' spellings. */
    public Optional<Survey> survey(Sight sight) {
        Conventions conventions = new Conventions();
        fields.forEach(field -> conventions.add(field.reader.field(), field.type));
        List<Placed> open = fields.stream()
                .filter(field -> conventions.has(field.reader.field()))
                .toList();
        return Survey.of(conventions, record -> {
            Function<Placed, TextField> cells = sight.of(record);
            open.forEach(field -> conventions.see(cells.apply(field)));
        });
    }
}
