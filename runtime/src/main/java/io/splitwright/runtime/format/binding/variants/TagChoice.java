package io.splitwright.runtime.format.binding.variants;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.binding.positions.PaddedField;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.format.text.TextField;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the record in a component by the value of an earlier one. Immutable. */
public final class TagChoice {
    private final String path;
    private final String source;
    private final Map<String, Integer> byTag;
    private final int count;
    private final int otherwise;

    private TagChoice(String path, String source, Map<String, Integer> byTag, int count, int otherwise) {
        this.path = path;
        this.source = source;
        this.byTag = byTag;
        this.count = count;
        this.otherwise = otherwise;
    }

    public static TagChoice of(String path, String source) {
        return new TagChoice(path, source, Map.of(), 0, -1);
    }

    /** Adds the next record type. One without tags stands for all others. */
    public TagChoice when(String... tags) {
        Map<String, Integer> more = new LinkedHashMap<>(byTag);
        Stream.of(tags).forEach(tag -> more.put(tag, count));
        return new TagChoice(path, source, more, count + 1, tags.length == 0 ? count : otherwise);
    }

    /** The index of the record type that a value chooses. */
    public int choose(Object value) {
        String tag = value instanceof Enum<?> constant ? constant.name() : value.toString();
        int index = byTag.getOrDefault(tag, otherwise);
        if (index < 0) {
            throw new BadRecordException("in " + PaddedField.label(path) + ", " + source + " is " + Excerpts.quote(tag)
                    + ", which is none of "
                    + byTag.keySet().stream().map(Excerpts::quote).collect(Collectors.joining(", "))
                    + ". Declare a record for it with @When, or one for all others with @Otherwise");
        }
        return index;
    }

    /** Gives a record as the type that its tag chooses, or refuses to write it. */
    public <V> V require(Class<V> chosen, @Nullable Object record) {
        if (!chosen.isInstance(record)) {
            throw new BadRecordException("in " + PaddedField.label(path) + ", the value is "
                    + (record == null ? "null" : "a " + record.getClass().getSimpleName()) + ", but " + source
                    + " would make it read back as a " + chosen.getSimpleName());
        }
        return chosen.cast(Objects.requireNonNull(record));
    }

    /** Refuses a cell that the chosen record would lose. */
    public void requireUnused(TextField cell) {
        if (!cell.isAbsent()) {
            throw cell.bad(
                    "is no part of the record that " + source + " chooses; empty it, or give that record a component");
        }
    }
}
