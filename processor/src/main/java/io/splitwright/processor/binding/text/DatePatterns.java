package io.splitwright.processor.binding.text;

import com.palantir.javapoet.CodeBlock;
import io.splitwright.annotations.DatePattern;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.read.Context;
import io.splitwright.runtime.format.schema.Scalar;
import io.splitwright.runtime.format.text.TimeSpelling;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks a {@code @DatePattern} by letting the runtime write and read a sample with it. */
final class DatePatterns {

    private static final Set<Scalar> ZONED = Set.of(Scalar.INSTANT, Scalar.OFFSET_DATE_TIME, Scalar.ZONED_DATE_TIME);

    private DatePatterns() {}

    /** The expression of the component's {@code TimeSpelling}, if it has a pattern. */
    static Optional<CodeBlock> read(Component component, FieldType type, Context context) {
        Optional<Attributes> annotation = component.annotation(DatePattern.class);
        if (annotation.isEmpty() || type instanceof FieldType.Unsupported) {
            return Optional.empty();
        }
        Attributes pattern = annotation.get();
        if (!(type instanceof FieldType.Plain plain) || plain.scalar().query().isEmpty()) {
            String cause = type instanceof FieldType.Converted ? "its converter spells it" : "it is no date or time";
            context.error(pattern.site(), Problem.MISPLACED_ANNOTATION, pattern.label(), component.name(), cause);
            return Optional.empty();
        }
        checkLocale(pattern, context);
        if (pattern.isSet("locale") && pattern.string("value").matches("(epoch|spreadsheet)-.*")) {
            context.error(pattern.site("locale"), Problem.BAD_ATTRIBUTE, "locale", "a number has no names");
        }
        if (checkZone(pattern, plain.scalar(), context)) {
            checkPattern(pattern, plain.scalar(), plain.scalar().query().orElseThrow(), context);
        }
        List<CodeBlock> arguments = Stream.concat(
                        Stream.of(CodeBlock.of("$T::from", type.name())),
                        Stream.of("value", "locale", "zone").map(name -> Code.string(pattern.string(name))))
                .toList();
        return Optional.of(
                CodeBlock.of("$T.pattern($L)", TextValue.runtime("TimeSpelling"), CodeBlock.join(arguments, ", ")));
    }

    private static void checkLocale(Attributes pattern, Context context) {
        String language = Locale.forLanguageTag(pattern.string("locale")).getLanguage();
        if (language.isEmpty()
                || Stream.of(Locale.getAvailableLocales())
                        .noneMatch(known -> known.getLanguage().equals(language))) {
            context.error(
                    pattern.site("locale"), Problem.BAD_ATTRIBUTE, "locale", "it is no language tag such as de-CH");
        }
    }

    private static boolean checkZone(Attributes pattern, Scalar type, Context context) {
        String zone = pattern.string("zone");
        if (zone.isEmpty()) {
            return true;
        }
        String cause = "the component's type has no zone";
        try {
            if (ZoneId.of(zone) != null && ZONED.contains(type)) {
                return true;
            }
        } catch (DateTimeException e) {
            cause = "it is no zone such as UTC or Europe/Paris";
        }
        context.error(pattern.site("zone"), Problem.BAD_ATTRIBUTE, "zone", cause);
        return false;
    }

    private static void checkPattern(
            Attributes pattern, Scalar scalar, TemporalQuery<TemporalAccessor> type, Context context) {
        String value = pattern.string("value");
        String zone = pattern.string("zone");
        String cause;
        try {
            TimeSpelling.checkPattern(type, value, pattern.string("locale"), zone);
            return;
        } catch (IllegalArgumentException e) {
            cause = String.valueOf(e.getMessage());
        } catch (DateTimeException e) {
            cause = "it has a part that the field's type lacks, or lacks one that the type needs"
                    + (ZONED.contains(scalar) && zone.isEmpty() ? ", such as an offset or the attribute zone" : "")
                    + " (M is the month, m the minute, y the year, and h needs a)";
        }
        context.error(pattern.site("value"), Problem.BAD_DATE_PATTERN, value, cause);
    }
}
