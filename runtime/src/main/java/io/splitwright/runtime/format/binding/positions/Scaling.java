package io.splitwright.runtime.format.binding.positions;

import io.splitwright.runtime.BadRecordException;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Implied decimals, on writing. */
public final class Scaling {
    /** Wider than any number that can be read, and a bound on the work that an exponent can cause. */
    private static final int MAX_DIGITS = 10_000;

    private Scaling() {}

    /** The whole number that stands for {@code value}, or a {@link BadRecordException} if there is none. */
    public static BigInteger unscaled(BigDecimal value, int decimals) {
        if (value.signum() == 0) {
            return BigInteger.ZERO;
        }
        if ((long) value.precision() - value.scale() > MAX_DIGITS) {
            throw new BadRecordException(value + " has too many digits for its field");
        }
        if (value.scale() > decimals && value.stripTrailingZeros().scale() > decimals) {
            throw new BadRecordException(value
                    + (decimals < 0
                            ? " does not end in the " + -decimals + " zeros that are implied"
                            : " has more than the " + decimals + " decimals that are stored")
                    + "; round it, or raise @ImpliedDecimals");
        }
        return value.setScale(decimals).unscaledValue();
    }
}
