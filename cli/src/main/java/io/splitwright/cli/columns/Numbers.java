package io.splitwright.cli.columns;

import static io.splitwright.cli.source.Escapes.excerpt;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.text.TextType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A column whose cells all read as numbers, under one decimal mark or under both. */
final class Numbers {
    /** An {@code int} leaves such values room to grow a hundredfold. */
    private static final BigDecimal SMALL = BigDecimal.valueOf(Integer.MAX_VALUE / 100);

    /** No one counts or pays in finer parts, so more decimals come from a computation or a measurement. */
    private static final int FINEST_SCALE = 6;

    /** What Spark, Hive and Parquet keep of a decimal whose digits are not declared. */
    private static final int SQL_SCALE = 18;

    private static final Set<String> SENTINELS =
            Set.of("-99", "-999", "-9999", "-99999", "-99.9", "-99.99", "-999.9", "-999.99", "-9999.9");
    private static final Pattern LEADING_ZERO = Pattern.compile("0\\d.*");
    private static final Pattern DIALLED = Pattern.compile("\\+[\\d ]{8,}");
    private static final Pattern CODE_OR_CLASS = Pattern.compile("\\d+[eE]\\d+|\\d+[-+]|\\(\\d+\\)|\\d+\\.");
    private static final Pattern EXPONENT = Pattern.compile("[\\d.][eE]");

    private final String name;
    private final ColumnTexts texts;
    private final Unit unit;
    final boolean hasPoint;
    final boolean hasComma;
    final boolean takesPoint;
    final boolean takesComma;

    private Numbers(String name, ColumnTexts texts) {
        this.name = name;
        this.texts = texts;
        this.unit = texts.values()
                .limit(100)
                .map(Unit::of)
                .filter(found -> !found.isNone())
                .findFirst()
                .orElseGet(() -> Unit.of(""));
        this.hasPoint = bare().anyMatch(text -> text.indexOf('.') >= 0);
        this.hasComma = bare().anyMatch(text -> text.indexOf(',') >= 0);
        this.takesPoint = new Parser('.').reads(TextType.DOUBLE, bare());
        this.takesComma = (hasPoint || hasComma) ? new Parser(',').reads(TextType.DOUBLE, bare()) : takesPoint;
    }

    static Optional<Numbers> of(String name, ColumnTexts texts) {
        return Optional.of(new Numbers(name, texts)).filter(found -> found.takesPoint || found.takesComma);
    }

    private Stream<String> bare() {
        return texts.values().map(unit::remove);
    }

    /** Whether its values depend on a mark that it does not show, as that of {@code 1,234} does. */
    boolean isOpen() {
        return takesPoint && takesComma && (hasPoint || hasComma);
    }

    /** Where fractions all have three digits, a writer gives them to whole numbers too. */
    boolean seemsGrouped() {
        return isOpen()
                && bare().anyMatch(text -> text.indexOf('.') < 0 && text.indexOf(',') < 0)
                && bare().anyMatch(text -> text.matches(".*[.,]\\d\\d0"));
    }

    /** Why the cells are better kept as they are spelled, if they are. */
    Optional<String> whyText() {
        boolean plain = unit.isNone() && !hasPoint && !hasComma;
        return example(LEADING_ZERO)
                .map(text -> "Text, to keep the leading zeros of values such as " + text + ".")
                .or(() -> example(DIALLED)
                        .filter(unused -> plain && bare().noneMatch(text -> text.startsWith("-")))
                        .map(text -> "Text, to keep the plus of values such as " + text + "."))
                .or(() -> example(CODE_OR_CLASS)
                        .filter(unused -> plain)
                        .map(text -> "Text, as " + text + " may be a label rather than a number."))
                .or(() -> Optional.of("Text, as these digits seem to be a label rather than a quantity.")
                        .filter(unused -> unit.isNone() && isLabel()));
    }

    private boolean isLabel() {
        boolean inEqualGroups = texts.first().matches("\\d{3}([ .]\\d{3}){2,}")
                && texts.size() > 1
                && bare().allMatch(text -> text.length() == texts.first().length());
        return inEqualGroups || (Topic.LABEL.isIn(name) && !Topic.MONEY.isIn(name) && !name.matches("(?i).*count.*"));
    }

    private Optional<String> example(Pattern pattern) {
        return bare().filter(pattern.asMatchPredicate()).findFirst().map(text -> excerpt(text));
    }

    Reading reading(Habits habits) {
        char mark = (habits.mark() == ',' ? takesComma : !takesPoint) ? ',' : '.';
        boolean open = isOpen() && !habits.markIsShown();
        Reading reading = unit.isNone() && mark == habits.mark() ? plain(mark, open) : converted(mark);
        if (reading.isText()) {
            return reading;
        }
        if (open) {
            String shown = bare().filter(text -> text.contains(".") || text.contains(","))
                    .findFirst()
                    .orElseThrow();
            reading = reading.noting(excerpt(shown) + " is read as "
                    + new Parser(mark).at(shown).toBigDecimal().toPlainString()
                    + ", but no number shows the decimal mark. For the other reading, infer with --decimal-mark "
                    + (mark == '.' ? "comma." : "point."));
        }
        Optional<String> sentinel = texts.values()
                .filter(SENTINELS::contains)
                .findFirst()
                .filter(found ->
                        texts.values().noneMatch(text -> !text.equals(found) && text.matches("-([5-9]\\d|\\d{3}).*")));
        return sentinel.isEmpty()
                ? reading
                : reading.noting("If " + sentinel.get() + " stands for no value, declare an Optional with nullText = "
                        + excerpt(sentinel.get()) + ".");
    }

    private Reading plain(char mark, boolean open) {
        Parser parser = new Parser(mark);
        BigDecimal largest = BigDecimal.ZERO;
        int scale = 0;
        try {
            for (String text : (Iterable<String>) bare()::iterator) {
                BigDecimal value = parser.at(text).toBigDecimal();
                largest = largest.max(value.abs());
                scale = Math.max(scale, value.scale());
            }
        } catch (BadRecordException e) {
            return Reading.of(double.class); // It has an infinity.
        }
        boolean money = Topic.MONEY.isIn(name) && !Topic.COUNT.isIn(name);
        boolean exponents = bare().anyMatch(text -> EXPONENT.matcher(text).find());
        if (scale > 0 || exponents || money || (open && !seemsGrouped())) {
            boolean computed = scale > SQL_SCALE || ((scale > FINEST_SCALE || exponents) && !money);
            return Reading.of(
                    computed
                                    && bare().allMatch(text ->
                                            fitsDouble(parser.at(text).toBigDecimal()))
                            ? double.class
                            : BigDecimal.class);
        }
        if (largest.toBigInteger().bitLength() >= Long.SIZE) {
            return Reading.text("Text, as these digits are too many for a long. For a quantity, declare a BigInteger.");
        }
        Reading whole = Reading.of(largest.compareTo(SMALL) < 0 && !Topic.KEY.isIn(name) ? int.class : long.class);
        return Topic.DATE.isIn(name) ? withCountedTime(whole) : whole;
    }

    /** Whether a double gives all of its digits back. */
    private static boolean fitsDouble(BigDecimal value) {
        double nearest = value.doubleValue();
        return (value.precision() <= 15 && Math.abs(nearest) >= Double.MIN_NORMAL)
                || new BigDecimal(nearest)
                                .round(new MathContext(value.precision()))
                                .compareTo(value)
                        == 0
                || BigDecimal.valueOf(nearest).compareTo(value) == 0;
    }

    private Reading withCountedTime(Reading whole) {
        String[][] counts = {
            {"1\\d{9}", "seconds since 1970", "EPOCH_SECONDS) Instant"},
            {"1\\d{12}", "milliseconds since 1970", "EPOCH_MILLIS) Instant"},
            {"[34]\\d{4}", "a spreadsheet's days", "SPREADSHEET_SERIAL) LocalDate"}
        };
        return Stream.of(counts)
                .filter(count -> bare().allMatch(Pattern.compile(count[0]).asMatchPredicate()))
                .findFirst()
                .map(count -> whole.noting(
                        "If these are " + count[1] + ", declare @DatePattern(DatePattern." + count[2] + "."))
                .orElse(whole);
    }

    private Reading converted(char mark) {
        Unit full = new Unit(unit.prefix(), unit.suffix(), mark, bare().anyMatch(text -> text.startsWith("(")));
        Parser parser = new Parser(mark);
        for (String text : (Iterable<String>) texts.values()::iterator) {
            try {
                if (full.parse(text).compareTo(parser.at(unit.remove(text)).toBigDecimal()) == 0) {
                    continue;
                }
            } catch (NumberFormatException | BadRecordException e) {
                // That is the same as another value.
            }
            return Reading.text("Numbers such as " + excerpt(text) + " need a converter of your own.");
        }
        return new Reading(BigDecimal.class, "", Reading.ENGLISH, Optional.of(full), List.of());
    }
}
