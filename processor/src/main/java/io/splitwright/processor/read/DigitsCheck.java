package io.splitwright.processor.read;

import io.splitwright.annotations.DecimalDigits;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.Zoned;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Precision;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.stream.Stream;

/** Checks a {@code @DecimalDigits}, which means the same in every layout and without one. */
final class DigitsCheck {
    private static final int MOST_DIGITS = 38;

    private DigitsCheck() {}

    static void check(Component component, Context context) {
        Attributes annotation = component.annotation(DecimalDigits.class).orElse(null);
        if (annotation == null) {
            return;
        }
        Precision declared = Precision.declaredOn(component).orElseThrow();
        if (component
                .type()
                .withParts()
                .takeWhile(part -> !part.isRecord())
                .noneMatch(part -> part.is(Scalar.BIG_DECIMAL))) {
            misplaced(annotation, component, "it is no BigDecimal, or a converter spells it", context);
        } else if (Stream.of(ImpliedDecimals.class, Packed.class)
                        .anyMatch(other -> component.annotation(other).isPresent())
                || component
                        .annotation(Zoned.class)
                        .filter(zoned -> !zoned.bool("point"))
                        .isPresent()) {
            misplaced(annotation, component, "its width gives its digits", context);
        } else if (declared.digits() < 1 || declared.digits() > MOST_DIGITS) {
            context.error(
                    annotation.site("precision"),
                    Problem.BAD_ATTRIBUTE,
                    "precision",
                    "it is not from 1 to " + MOST_DIGITS);
        } else if (declared.scale() < 0 || declared.scale() > declared.digits()) {
            context.error(
                    annotation.site("scale"), Problem.BAD_ATTRIBUTE, "scale", "it is not from 0 to the precision");
        }
    }

    private static void misplaced(Attributes annotation, Component component, String why, Context context) {
        context.error(annotation.site(), Problem.MISPLACED_ANNOTATION, annotation.label(), component.name(), why);
    }
}
