package io.splitwright.processor.model;

import io.splitwright.annotations.DecimalDigits;
import java.util.Optional;

/** The most digits that a declaration lets a decimal have, and how many of them stand after the point. */
public record Precision(int digits, int scale) {
    /** That of a {@code @DecimalDigits}. */
    public static Optional<Precision> declaredOn(Component component) {
        return component
                .annotation(DecimalDigits.class)
                .map(each -> new Precision(each.integer("precision"), each.integer("scale")));
    }
}
