package io.splitwright.runtime.format.text;

import java.math.BigDecimal;

/** The most digits that a decimal may have, and how many of them may follow the point. */
public record DeclaredDigits(int precision, int scale) {
    /** Zeros at the end of a fraction do not count. */
    public boolean hold(BigDecimal value) {
        long wholeDigits = (long) value.precision() - value.scale();
        // The lower bound comes first, since stripping the zeros of a tiny number of a huge scale takes long.
        return value.signum() == 0
                || (wholeDigits <= precision - scale
                        && wholeDigits > -scale
                        && (value.scale() <= scale || value.stripTrailingZeros().scale() <= scale));
    }

    /** Continues a sentence whose subject is a value that they do not hold. */
    String objection() {
        return "has more than " + (precision - scale) + " digits before the point, or more than " + scale
                + " after it; raise them in @DecimalDigits";
    }
}
