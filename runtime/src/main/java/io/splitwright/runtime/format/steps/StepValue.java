package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.format.schema.RecordSchema;
import java.util.Objects;

/** A mapped value in the shuffle, with the index of its {@link Side}. */
public record StepValue(int side, Object value) {
    /** It has a field for each side. All but one of them are null. */
    public static RecordSchema<StepValue> schema(JobSteps<?> steps) {
        RecordSchema<StepValue> schema = RecordSchema.of(StepValue.class, values -> {
            int side = 0;
            while (values[side] == null) {
                side++;
            }
            return new StepValue(side, Objects.requireNonNull(values[side]));
        });
        for (Side<?> each : steps.sides()) {
            schema =
                    schema.nullable(each.parameter, each.type(), held -> held.side == each.index() ? held.value : null);
        }
        return schema;
    }
}
