package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.format.text.TextField;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The components that a query asks for, each with the place where its engine wants the value. */
public final class Projection {
    /** Takes one component of each record. The narrower methods only spare a box or a {@code String}. */
    public interface Slot {
        /** Takes the component as its record would hold it, or as its {@code Optional} would. */
        void put(@Nullable Object component);

        default void putBoolean(boolean value) {
            put(value);
        }

        default void putInt(int value) {
            put(value);
        }

        default void putLong(long value) {
            put(value);
        }

        default void putDouble(double value) {
            put(value);
        }

        default void putDecimal(long unscaled, int scale) {
            put(BigDecimal.valueOf(unscaled, scale));
        }

        /** For a component that is a record: where its own components can go instead, or null if it must be built. */
        default @Nullable Projection inner() {
            return null;
        }

        /** Takes the record whose components have just gone to {@link #inner}. */
        default void putInner() {}

        /** Takes a {@code String} that is not absent. */
        default void putText(TextField field) {
            put(field.toText());
        }
    }

    private final @Nullable Slot[] slots;

    /** Takes a slot for each component of the record, and null for one that is not asked for. */
    public Projection(@Nullable Slot[] slots) {
        this.slots = slots.clone();
    }

    public boolean wants(int component) {
        return slots[component] != null;
    }

    public Slot at(int component) {
        return Objects.requireNonNull(slots[component]);
    }

    /** Puts the record that is framed in the window, unbuilt if both sides can do without it. */
    public void putRecord(int component, RecordDecoder<?> binding, Window in) throws IOException {
        Slot slot = at(component);
        Projection inner = slot.inner();
        if (inner != null && binding.project(in, inner)) {
            slot.putInner();
        } else {
            slot.put(binding.decode(in));
        }
    }

    /** Puts an int that may be absent. */
    public void putOptionalInt(int component, TextField field) {
        if (field.isAbsent()) {
            at(component).put(null);
        } else {
            at(component).putInt(field.toInt());
        }
    }

    /** Puts a long that may be absent. */
    public void putOptionalLong(int component, TextField field) {
        if (field.isAbsent()) {
            at(component).put(null);
        } else {
            at(component).putLong(field.toLong());
        }
    }

    /** Puts a double that may be absent. */
    public void putOptionalDouble(int component, TextField field) {
        if (field.isAbsent()) {
            at(component).put(null);
        } else {
            at(component).putDouble(field.toDouble());
        }
    }

    /** Puts a string that may be absent. */
    public void putOptionalText(int component, TextField field) {
        if (field.isAbsentText()) {
            at(component).put(null);
        } else {
            at(component).putText(field);
        }
    }
}
