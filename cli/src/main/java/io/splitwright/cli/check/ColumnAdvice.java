package io.splitwright.cli.check;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.ConvertedBy;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import io.splitwright.cli.columns.ColumnEvidence;
import io.splitwright.cli.columns.ColumnTexts;
import io.splitwright.cli.columns.Habits;
import io.splitwright.cli.columns.Reading;
import io.splitwright.cli.source.Code;
import io.splitwright.cli.source.Escapes;
import io.splitwright.runtime.format.binding.cells.RowDecoder;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changes one component so that it reads its bad cells too, and loses nothing of them. */
final class ColumnAdvice {
    /** Each holds the values of those before it. */
    private static final List<Class<?>> NUMBERS =
            List.of(byte.class, short.class, int.class, long.class, BigInteger.class, BigDecimal.class);

    private static final Pattern VALUE_TYPE = Pattern.compile("([\\w.]+)(?=[>\\[\\] ]*$)");
    private static final Pattern TIME = Pattern.compile("Instant|(Local|Offset|Zoned)(Date)?(Time)?|YearMonth");
    private static final Pattern COUNTED_TIME = Pattern.compile("@DatePattern\\(DatePattern\\.(\\w+)\\)");

    /** What its user should know of the change. */
    final List<String> notes = new ArrayList<>();

    private final RecordSource source;
    private final Declared component;
    private final Faults faults;

    ColumnAdvice(RecordSource source, Declared component, Faults faults) {
        this.source = source;
        this.component = component;
        this.faults = faults;
    }

    /** Takes the cells that have been bad under any declaration so far. The last resort is the field as it is stored. */
    void apply(Collection<String> cells, boolean lastResort) {
        if (faults.mentions("Declare the charset")) {
            return;
        }
        if (faults.mentions("may group thousands")) {
            notes.clear();
            notes.add("Only you can tell: with decimalMark = '.', 1.250 is 1.25 and 1,250 is 1250;"
                    + " with decimalMark = ',', 1.250 is 1250 and 1,250 is 1.25.");
            return;
        }
        if (faults.mentions("leading zeros")) {
            become(Reading.of(String.class));
            notes.add("If the zeros only pad a quantity, check with -D " + RowDecoder.REFUSES_ZEROS + "=false.");
            return;
        }
        if (faults.binarySize > 0) {
            mendBinary(lastResort);
            return;
        }
        ColumnTexts texts = new ColumnTexts(Set.of());
        cells.forEach(texts::add);
        if (valueType().equals("String")) {
            makeOptional(List.of());
        } else if (lastResort || (texts.size() > 0 && !followsHint() && !widen(texts))) {
            become(Reading.of(String.class));
        } else if (texts.hasBlank() || !texts.nullWords().isEmpty()) {
            makeOptional(
                    faults.mentions("is the null text") && texts.nullWords().size() == 1
                            ? List.of()
                            : texts.nullWords());
        }
    }

    /** The type of a single value, without its package, and a primitive for a box. */
    private String valueType() {
        Matcher inner = VALUE_TYPE.matcher(component.type);
        String name = inner.find() ? inner.group(1).replaceAll(".*\\.", "") : "";
        return name.matches("Byte|Short|Long|Float|Double")
                ? Character.toLowerCase(name.charAt(0)) + name.substring(1)
                : name.equals("Integer") ? "int" : name;
    }

    private int rank() {
        return NUMBERS.stream().map(Class::getSimpleName).toList().indexOf(valueType());
    }

    /** The runtime knows some spellings by sight, and names them. */
    private boolean followsHint() {
        Matcher counted = COUNTED_TIME.matcher(faults.examples.get(0).sentence());
        if (faults.mentions("is the null text") && faults.texts.size() <= 2) {
            makeOptional(List.of());
        } else if (counted.find()) {
            annotate(DatePattern.class).put("value", spell(Code.constant(DatePattern.class, counted.group(1))));
            notes.add("These numbers only look like such a count: compare one with its true date.");
        } else if (faults.mentions("declare @Zoned") && !component.has("Zoned")) {
            Map<String, String> attributes = annotate(Zoned.class);
            if (faults.mentions("LEADING")) {
                attributes.put("sign", spell(Code.of(Zoned.Sign.LEADING)));
            }
        } else if (faults.mentions("declare pad =")) {
            annotate(Width.class).put("pad", Escapes.character('\0'));
        } else if (faults.mentions("raise them in @DecimalDigits")) {
            component.remove("DecimalDigits");
            notes.add("Or keep @DecimalDigits, with more digits.");
        } else if (faults.mentions("is negative, but") && component.has("Unsigned")) {
            component.remove("Unsigned");
        } else {
            return false;
        }
        return true;
    }

    /** Takes another type of the same family, if one reads the cells. */
    private boolean widen(ColumnTexts texts) {
        boolean isTime = TIME.matcher(valueType()).matches();
        boolean isFloating = valueType().matches("float|double");
        ColumnEvidence evidence = new ColumnEvidence(isTime ? "date" : "", texts);
        Optional<Character> mark = source.layout()
                .flatMap(layout -> layout.attribute(layout.first(), "decimalMark"))
                .map(literal -> literal.contains(",") ? ',' : '.');
        Reading found = evidence.reading(Habits.of(List.of(evidence), false, mark, ""));
        boolean isNumber = NUMBERS.contains(found.type()) || found.type() == double.class;
        if (isTime && TIME.matcher(found.type().getSimpleName()).matches()) {
            become(found);
        } else if (isNumber && found.unit().isPresent() && (rank() >= 0 || isFloating)) {
            become(found);
        } else if (isNumber && (isFloating || (rank() >= 0 && found.type() == double.class))) {
            retype(valueType().equals("double") && faults.mentions("does not fit") ? BigDecimal.class : double.class);
        } else if (isNumber && rank() >= 0) {
            retype(NUMBERS.get(Math.max(rank(), NUMBERS.indexOf(found.type()))));
        } else {
            explainText(texts, found);
            return false;
        }
        found.notes().stream().filter(note -> !note.contains("infer with")).forEach(notes::add);
        return true;
    }

    private void explainText(ColumnTexts texts, Reading found) {
        if (found.isText() && !found.notes().isEmpty() && !found.notes().get(0).startsWith("Mostly")) {
            notes.add(found.notes().get(0).replace(", or infer with --date-order", ""));
        } else if (texts.size() <= 3 && texts.values().noneMatch(text -> text.matches("(?s).*\\d.*"))) {
            List<String> words =
                    Stream.concat(texts.values(), texts.nullWords().stream()).toList();
            notes.add("If " + texts.values().map(Escapes::excerpt).collect(Collectors.joining(" or "))
                    + " means no value, keep the type in an Optional, with nullText = " + spell(Code.of(words)) + ".");
        } else {
            notes.add("To keep the type, mend the cells, or read them with @ConvertedBy.");
        }
    }

    private void mendBinary(boolean lastResort) {
        boolean blank = faults.texts.stream().allMatch(hex -> hex.matches("(00)+|(20)+|(40)+|(FF)+"));
        if (!lastResort && blank && component.has("Packed")) {
            makeOptional(List.of());
        } else if (!lastResort && followsHint()) {
            return;
        } else if (!lastResort && faults.mentions("does not fit in") && rank() >= 0) {
            annotate(Width.class).putIfAbsent("value", Integer.toString(faults.binarySize));
            retype(NUMBERS.get(Math.max(rank() + 1, NUMBERS.indexOf(long.class))));
        } else if (valueType().matches("[bB]oolean")) {
            retype(byte.class);
        } else if (!component.type.contains("<")) {
            become(Reading.of(byte[].class));
            annotate(Width.class).putIfAbsent("value", Integer.toString(faults.binarySize));
            notes.add(
                    "That only keeps the bytes. If most records have this fault, an earlier width is more likely wrong.");
        }
    }

    private void become(Reading reading) {
        component.remove("DatePattern", "ConvertedBy", "DecimalDigits");
        if (reading.isText() || reading.type() == byte[].class) {
            component.remove("Zoned", "Packed", "ImpliedDecimals", "Unsigned", "AsText", "Edited");
        }
        retype(reading.type());
        if (!reading.pattern().isEmpty()) {
            annotate(DatePattern.class).put("value", Escapes.string(reading.pattern()));
        }
        if (!reading.locale().equals("en")) {
            annotate(DatePattern.class).put("locale", Escapes.string(reading.locale()));
        }
        reading.unit()
                .ifPresent(unit -> annotate(ConvertedBy.class)
                        .put("value", source.addClass(unit.noun(), unit::converter) + ".class"));
    }

    private void retype(Class<?> type) {
        if (!valueType().equals(type.getSimpleName())) {
            boolean boxed = component.type.contains("<") || component.has("Nullable");
            component.type = VALUE_TYPE
                    .matcher(component.type)
                    .replaceFirst(Matcher.quoteReplacement(spell(boxed ? Code.boxed(type) : Code.type(type))));
        }
    }

    void makeOptional(Collection<String> nullTexts) {
        Matcher inner = VALUE_TYPE.matcher(component.type);
        if (!component.type.matches(".*Optional<[\\w.]+>+") && !component.has("Nullable") && inner.find()) {
            String name = inner.group(1);
            String box = switch (name) {
                case "int" -> "Integer";
                case "char" -> "Character";
                case "byte", "short", "long", "float", "double", "boolean" ->
                    Character.toUpperCase(name.charAt(0)) + name.substring(1);
                default -> name;
            };
            component.type = inner.replaceFirst(Matcher.quoteReplacement(spell(Code.optional(Code.verbatim(box)))));
        }
        if (!nullTexts.isEmpty()) {
            Optional<Declared> layout = source.layout();
            Map<String, String> holder = faults.label.startsWith("column")
                    ? annotate(Column.class)
                    : component.has("Width") || layout.isEmpty()
                            ? annotate(Width.class)
                            : layout.get().annotate(layout.get().first());
            addTo(holder, nullTexts);
        }
    }

    private static void addTo(Map<String, String> attributes, Collection<String> nullTexts) {
        String present = attributes.getOrDefault("nullText", "").replaceAll("^\\{\\s*|,?\\s*}$", "");
        List<String> all = Stream.concat(
                        Stream.of(present).filter(each -> !each.isEmpty()),
                        nullTexts.stream().map(Escapes::string).filter(literal -> !present.contains(literal)))
                .toList();
        String joined = String.join(", ", all);
        attributes.put("nullText", all.size() == 1 && !present.contains(",") ? joined : "{" + joined + "}");
    }

    private Map<String, String> annotate(Class<?> annotation) {
        return component.annotate(
                component.has(annotation.getSimpleName())
                        ? annotation.getSimpleName()
                        : source.imports.nameOf(annotation));
    }

    private String spell(Code code) {
        return code.spell(source.imports);
    }
}
