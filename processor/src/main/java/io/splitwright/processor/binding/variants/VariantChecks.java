package io.splitwright.processor.binding.variants;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.Tag;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.model.Tagged;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.TagReader;
import io.splitwright.processor.read.Values;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the records of any file of several types are held to. */
public final class VariantChecks {
    public final List<Tagged> all;
    final TagReader tags;
    final Context context;
    final Attributes layout;
    final Charset charset;
    private final Optional<Attributes> place;

    public VariantChecks(Declaration sealed, Attributes layout, Context context) {
        this.context = context;
        this.layout = layout;
        this.charset = Values.charset(layout, "charset", context);
        this.tags = new TagReader(sealed.name().simpleName(), context);
        this.all = tags.read(sealed.variants());
        this.place = Attributes.find(sealed.element(), Tag.class);
        for (Tagged variant : all) {
            if (variant.texts().stream().anyMatch(text -> !charset.newEncoder().canEncode(text))) {
                tags.refuse(variant, charset + " cannot store its tag");
            }
            if (!variant.numbers().isEmpty() && !layout.is(BinaryInput.class)) {
                tags.refuse(variant, "only a binary record's tag can be a number");
            }
            variant.record().components().forEach(component -> check(component, variant, sealed));
        }
        place.ifPresent(tag -> Stream.of("position", "column", "width")
                .filter(tag::isSet)
                .filter(name -> !applies(name))
                .forEach(name -> context.error(
                        tag.site(name),
                        Problem.BAD_ATTRIBUTE,
                        name,
                        name.equals("width") ? "no tag is a number" : layout.label() + " does not use it")));
    }

    private boolean applies(String attribute) {
        return attribute.equals("width")
                ? all.stream().anyMatch(variant -> !variant.numbers().isEmpty())
                : attribute.equals("column") == layout.is(DelimitedInput.class);
    }

    /** An attribute of the {@code @Tag}. One that is out of range is reported. */
    int tag(String attribute, int least, int most) {
        int value = place.map(tag -> tag.integer(attribute)).orElse(least);
        if (value < least || value > most) {
            context.error(
                    place.orElseThrow().site(attribute),
                    Problem.BAD_ATTRIBUTE,
                    attribute,
                    "it is not from " + least + " to " + most);
            return least;
        }
        return value;
    }

    /** Whether the writer is to fill in the tag, given that no component holds it. */
    boolean fillsIn(Tagged variant) {
        if (variant.texts().size() + variant.numbers().size() != 1) {
            tags.refuse(variant, "it stands for several tags, so a component must keep the one that was read");
        }
        return !variant.isOtherwise();
    }

    private void check(Component component, Tagged variant, Declaration sealed) {
        component
                .annotation(FileHeader.class)
                .ifPresent(header -> context.error(
                        header.site(),
                        Problem.MISPLACED_ANNOTATION,
                        header.label(),
                        component.name(),
                        "among several record types, a header is one more of them, and a @Parent"));
        if (component.role() != Role.PARENT) {
            return;
        }
        if (sealed.variants().stream()
                .noneMatch(other -> other.name().equals(component.valueType().name()))) {
            context.error(
                    component.site(),
                    Problem.BAD_PARENT,
                    component.name(),
                    "its type is none of the records of " + sealed.name().simpleName());
        } else if (component.type().withParts().anyMatch(FieldType.Recursive.class::isInstance)) {
            context.error(
                    component.site(),
                    Problem.BAD_PARENT,
                    component.name(),
                    "a " + variant.name() + " would hold all the earlier ones");
        }
    }
}
