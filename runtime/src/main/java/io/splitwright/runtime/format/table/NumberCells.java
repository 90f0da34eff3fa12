package io.splitwright.runtime.format.table;

import io.splitwright.runtime.format.schema.Scalar;
import io.splitwright.runtime.format.text.DeclaredDigits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Year;
import java.util.Optional;

/** Numbers as cells. A cell of another width is taken as long as its value fits exactly. */
final class NumberCells {
    /** The most digits that SQL engines hold. */
    static final int MOST_DIGITS = 38;

    private static final int DEFAULT_SCALE = 18;

    private NumberCells() {}

    static Optional<CellMapping> byDefault(Scalar scalar) {
        return Optional.ofNullable(
                switch (scalar) {
                    case BYTE -> whole(SqlType.BYTE, cell -> decimalOf(cell).byteValueExact());
                    case SHORT -> whole(SqlType.SHORT, cell -> decimalOf(cell).shortValueExact());
                    case INT -> whole(SqlType.INT, cell -> decimalOf(cell).intValueExact());
                    case LONG -> whole(SqlType.LONG, cell -> decimalOf(cell).longValueExact());
                    case FLOAT -> CellMapping.same(SqlType.FLOAT);
                    case DOUBLE ->
                        CellMapping.of(SqlType.DOUBLE, value -> value, cell -> ((Number) cell).doubleValue());
                    case YEAR ->
                        CellMapping.of(
                                SqlType.INT,
                                value -> ((Year) value).getValue(),
                                cell -> Year.of(decimalOf(cell).intValueExact()));
                    case BIG_INTEGER -> decimal(scalar, MOST_DIGITS, 0);
                    case BIG_DECIMAL ->
                        new CellMapping(
                                SqlType.DECIMAL,
                                MOST_DIGITS,
                                DEFAULT_SCALE,
                                value -> fit((BigDecimal) value, MOST_DIGITS, DEFAULT_SCALE),
                                cell -> unpadded(decimalOf(cell)));
                    default -> null;
                });
    }

    /** For a {@code BigDecimal} or a {@code BigInteger}. */
    static CellMapping decimal(Scalar scalar, int precision, int scale) {
        return scalar == Scalar.BIG_INTEGER
                ? new CellMapping(
                        SqlType.DECIMAL,
                        precision,
                        scale,
                        value -> fit(new BigDecimal((BigInteger) value), precision, scale),
                        cell -> decimalOf(cell).toBigIntegerExact())
                : new CellMapping(
                        SqlType.DECIMAL,
                        precision,
                        scale,
                        value -> fit((BigDecimal) value, precision, scale),
                        cell -> within(decimalOf(cell), scale));
    }

    private static CellMapping whole(SqlType type, CellMapping.Step narrow) {
        return CellMapping.of(
                type, value -> value, cell -> type.cellType().isInstance(cell) ? cell : narrow.apply(cell));
    }

    private static BigDecimal decimalOf(Object cell) {
        return cell instanceof BigDecimal decimal ? decimal : BigDecimal.valueOf(((Number) cell).longValue());
    }

    /** An engine would round, or make null what is too large. */
    private static BigDecimal fit(BigDecimal value, int precision, int scale) {
        if (!new DeclaredDigits(precision, scale).hold(value)) {
            throw new ArithmeticException("too many digits");
        }
        return value.setScale(scale, RoundingMode.UNNECESSARY);
    }

    /** The default column pads 12.5 with 17 zeros, which nobody wants written to a file. */
    private static BigDecimal unpadded(BigDecimal value) {
        return value.scale() < DEFAULT_SCALE ? value : within(value, 0);
    }

    /** Takes off the zeros that arithmetic has added past {@code scale}. */
    private static BigDecimal within(BigDecimal value, int scale) {
        return value.scale() <= scale
                ? value
                : value.setScale(Math.max(scale, value.stripTrailingZeros().scale()), RoundingMode.UNNECESSARY);
    }
}
