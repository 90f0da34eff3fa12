package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.format.text.TextField;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The components that a query asks for, each with the place where its engine wants the value. */
public final class Projection {
    /** Takes one component of each record. The narrower methods only spare a box or a {@code String}. */
    public interface Slot {
        /** Takes the component as its record would hold it, or as its {@code Optional} would. */
        void put(@Nullable Object component);

        default void putInt(int value) {
            put(value);
        }

        default void putLong(long value) {
            put(value);
        }

        default void putDouble(double value) {
            put(value);
        }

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

    /** Puts a string that may be absent. */
    public void putOptionalText(int component, TextField field) {
        if (field.isAbsentText()) {
            at(component).put(null);
        } else {
            at(component).putText(field);
        }
    }
}
