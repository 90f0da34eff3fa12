package io.splitwright.runtime.format.text;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FieldConverter;
import java.util.Optional;
import java.util.function.Function;

/** What a field of text holds. With it, a field is surveyed or checked where no record is built. Immutable. */
public final class TextType {
    /** The spelling that a column has to settle. */
    enum Convention {
        NONE,
        WHOLE_NUMBER,
        FRACTION,
        DATE
    }

    private enum Kind {
        TEXT,
        VALUE,
        CONVERTED
    }

    public static final TextType STRING = text(TextField::toText);
    public static final TextType CHAR = text(TextField::toChar);
    public static final TextType BYTES = text(TextField::toBytes);
    public static final TextType BOOLEAN = value(Convention.NONE, TextField::toBoolean);
    public static final TextType BYTE = value(Convention.WHOLE_NUMBER, TextField::toByte);
    public static final TextType SHORT = value(Convention.WHOLE_NUMBER, TextField::toShort);
    public static final TextType INT = value(Convention.WHOLE_NUMBER, TextField::toInt);
    public static final TextType LONG = value(Convention.WHOLE_NUMBER, TextField::toLong);
    public static final TextType BIG_INTEGER = value(Convention.WHOLE_NUMBER, TextField::toBigInteger);
    public static final TextType FLOAT = value(Convention.FRACTION, TextField::toFloat);
    public static final TextType DOUBLE = value(Convention.FRACTION, TextField::toDouble);
    public static final TextType BIG_DECIMAL = value(Convention.FRACTION, TextField::toBigDecimal);
    public static final TextType UUID = value(Convention.NONE, TextField::toUuid);

    /** Whatever a converter takes. Only {@link #convertedBy} gives a type that can refuse a field. */
    public static final TextType CONVERTED = new TextType(Convention.NONE, TextField::show, Kind.CONVERTED, false);

    final Convention convention;
    private final Function<TextField, ?> parser;
    private final Kind kind;
    private final boolean mayBeAbsent;

    private TextType(Convention convention, Function<TextField, ?> parser, Kind kind, boolean mayBeAbsent) {
        this.convention = convention;
        this.parser = parser;
        this.kind = kind;
        this.mayBeAbsent = mayBeAbsent;
    }

    private static TextType text(Function<TextField, ?> parser) {
        return new TextType(Convention.NONE, parser, Kind.TEXT, false);
    }

    private static TextType value(Convention convention, Function<TextField, ?> parser) {
        return new TextType(convention, parser, Kind.VALUE, false);
    }

    public static TextType of(TimeSpelling<?> spelling) {
        Convention convention = spelling instanceof CountSpelling ? Convention.FRACTION : Convention.NONE;
        return value(spelling.hasDateOrder() ? Convention.DATE : convention, field -> field.toTime(spelling));
    }

    public static TextType of(ByteSpelling spelling) {
        return text(field -> field.toBytes(spelling));
    }

    public static TextType of(DeclaredDigits digits) {
        return value(Convention.FRACTION, field -> field.toBigDecimal(digits));
    }

    public static TextType of(EnumNames<?> names) {
        return value(Convention.NONE, field -> field.toEnum(names));
    }

    public TextType convertedBy(FieldConverter<?> converter) {
        return new TextType(convention, field -> field.convert(converter), kind, mayBeAbsent);
    }

    public TextType orAbsent() {
        return new TextType(convention, parser, kind, true);
    }

    /** Whether it is a string, a character or bytes, so that spaces are a value and quotes make it present. */
    public boolean isText() {
        return kind == Kind.TEXT;
    }

    /** Whether it is neither text nor left to a converter, so that little fits it by chance. */
    public boolean isBuiltInValue() {
        return kind == Kind.VALUE;
    }

    public boolean mayBeAbsent() {
        return mayBeAbsent;
    }

    /** The fault of a whole number that reads, but as another text than it has. */
    public Optional<BadRecordException> lostZerosOf(TextField field) {
        return convention == Convention.WHOLE_NUMBER
                        && field.firstByte() == '0'
                        && !field.isAbsent()
                        && field.show().strip().matches("0\\d+")
                ? Optional.of(field.bad("would lose its leading zeros; declare it as a String"))
                : Optional.empty();
    }

    /** Why the field is no value of this type, if it is none. */
    public Optional<BadRecordException> faultOf(TextField field) {
        try {
            if (!(mayBeAbsent && (isText() ? field.isAbsentText() : field.isAbsent()))) {
                Object unused = parser.apply(field);
            }
            return Optional.empty();
        } catch (BadRecordException e) {
            return Optional.of(e);
        }
    }
}
