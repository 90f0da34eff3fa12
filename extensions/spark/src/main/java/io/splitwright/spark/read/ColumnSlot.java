package io.splitwright.spark.read;

import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.spark.rows.ToSpark;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes one component of each record for Spark. A value that its column cannot hold is no bad record, so it is not thrown at the decoder. */
abstract class ColumnSlot implements Projection.Slot {
    private final ToSpark conversion;
    private final Consumer<IllegalArgumentException> refusals;

    ColumnSlot(ToSpark conversion, Consumer<IllegalArgumentException> refusals) {
        this.conversion = conversion;
        this.refusals = refusals;
    }

    /** Takes the value as Spark's internal rows hold it. */
    abstract void store(@Nullable Object value);

    @Override
    public final void put(@Nullable Object component) {
        try {
            store(conversion.apply(component));
        } catch (IllegalArgumentException e) {
            refusals.accept(e);
        }
    }
}
