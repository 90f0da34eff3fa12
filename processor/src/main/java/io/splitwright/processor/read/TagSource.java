package io.splitwright.processor.read;

import io.splitwright.annotations.TagFrom;
import io.splitwright.annotations.Width;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Tagged;
import io.splitwright.runtime.format.schema.Scalar;
import io.splitwright.runtime.format.text.Excerpts;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The earlier component that a {@code @TagFrom} names. */
public record TagSource(Component component, TagReader reader) {
    /** Reports a name that gives none that can be a tag. */
    public static Optional<TagSource> find(
            Component chosen, FieldType.Sealed type, List<Component> earlier, Context context) {
        Attributes tagFrom = chosen.annotation(TagFrom.class).orElse(null);
        if (tagFrom == null) {
            context.error(
                    chosen.site(),
                    Problem.MISSING_ATTRIBUTE,
                    "@TagFrom",
                    "nothing chooses the record in " + chosen.name());
            return Optional.empty();
        }
        Optional<Component> named = earlier.stream()
                .filter(each -> each.name().equals(tagFrom.string("value")))
                .findFirst();
        Optional<Component> usable = named.filter(each -> !each.nullable()
                && (isInteger(each)
                        || each.type().is(Scalar.STRING)
                        || each.type().is(Scalar.CHAR)
                        || each.type() instanceof FieldType.Enumerated));
        if (usable.isEmpty()) {
            context.error(
                    tagFrom.site("value"),
                    Problem.BAD_ATTRIBUTE,
                    "@TagFrom",
                    named.isEmpty()
                            ? "no stored component of that name comes before it in the same record"
                            : "it names no string, character, enum or integer that is always present");
        }
        return usable.map(each -> new TagSource(each, new TagReader(type.name().simpleName(), context)));
    }

    public List<Tagged> read(FieldType.Sealed type) {
        List<Tagged> all = reader.read(type.variants());
        reader.requireDistinct(all, this::tagsOf);
        return all;
    }

    /** A record's tags, as the component's values print. One that it can never have is reported. */
    public List<String> tagsOf(Tagged variant) {
        List<String> tags = Stream.concat(
                        variant.texts().stream(), variant.numbers().stream().map(String::valueOf))
                .toList();
        tags.stream()
                .filter(tag -> !canBe(tag))
                .forEach(tag -> reader.refuse(variant, component.name() + " can never be " + Excerpts.quote(tag)));
        return tags.stream()
                .map(tag -> isInteger(component) && canBe(tag) ? new BigInteger(tag).toString() : tag)
                .toList();
    }

    private boolean canBe(String tag) {
        if (component.type() instanceof FieldType.Enumerated constants) {
            return constants.constants().contains(tag);
        }
        if (isInteger(component)) {
            return tag.matches("[-+]?[0-9]+")
                    && new BigInteger(tag).bitLength()
                            < Byte.SIZE
                                    * ((FieldType.Plain) component.type())
                                            .scalar()
                                            .binarySize();
        }
        if (component.type().is(Scalar.CHAR)) {
            return tag.length() == 1;
        }
        return component
                .annotation(Width.class)
                .filter(width -> width.isSet("value"))
                .map(width -> tag.codePointCount(0, tag.length()) <= width.integer("value")
                        && (!width.bool("trim") || !tag.endsWith(" ")))
                .orElse(true);
    }

    private static boolean isInteger(Component component) {
        return Stream.of(Scalar.BYTE, Scalar.SHORT, Scalar.INT, Scalar.LONG).anyMatch(component.type()::is);
    }
}
