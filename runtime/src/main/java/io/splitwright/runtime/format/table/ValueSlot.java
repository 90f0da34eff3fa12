package io.splitwright.runtime.format.table;

import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.runtime.format.text.TextField;
import java.math.BigDecimal;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes one component of each record for a {@link ValueSink}. Numbers and text of the column's own type go in as they are. */
public abstract class ValueSlot implements Projection.Slot {
    private final ValueColumn column;
    private final Consumer<IllegalArgumentException> refusals;

    /** A value that its column cannot hold is no bad record, so it goes to {@code refusals} and is not thrown at the decoder. */
    protected ValueSlot(ValueColumn column, Consumer<IllegalArgumentException> refusals) {
        this.column = column;
        this.refusals = refusals;
    }

    protected abstract void putNull();

    /** Begins a value that is present. */
    protected abstract ValueSink next();

    @Override
    public final void put(@Nullable Object component) {
        Object value = column.present(component);
        try {
            if (value == null) {
                putNull();
            } else {
                column.store(value, next());
            }
        } catch (IllegalArgumentException e) {
            refusals.accept(e);
        }
    }

    @Override
    public final void putBoolean(boolean value) {
        next().putBoolean(value);
    }

    @Override
    public final void putInt(int value) {
        next().putInt(value);
    }

    @Override
    public final void putLong(long value) {
        next().putLong(value);
    }

    @Override
    public final void putDouble(double value) {
        next().putDouble(value);
    }

    @Override
    public final void putDecimal(long unscaled, int scale) {
        if (column.holds(unscaled, scale)) {
            column.store(unscaled, scale, next());
        } else {
            put(BigDecimal.valueOf(unscaled, scale));
        }
    }

    @Override
    public final void putText(TextField field) {
        field.toUtf8(next());
    }
}
