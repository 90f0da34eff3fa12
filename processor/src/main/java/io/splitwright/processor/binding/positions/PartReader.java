package io.splitwright.processor.binding.positions;

import com.palantir.javapoet.ClassName;
import io.splitwright.annotations.Count;
import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.RecordCount;
import io.splitwright.annotations.TagFrom;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.TagSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads a record into a tree of parts. The layout says how a single field is stored. */
public final class PartReader {
    /** Stands for what has been reported, so that the other checks can go on. */
    private static final Part REPORTED = new FieldGroup("", ClassName.OBJECT, List.of());

    private final Attributes layout;
    private final boolean isBinary;
    private final Function<Spot, Part> fields;
    private final Context context;

    /** Takes whether records are binary, and so can vary in size and have a header. */
    public PartReader(Attributes layout, boolean isBinary, Function<Spot, Part> fields, Context context) {
        this.layout = layout;
        this.isBinary = isBinary;
        this.fields = fields;
        this.context = context;
    }

    /** Reads the record that has the layout. Its {@code header} is not among its parts. */
    public FieldGroup record(Declaration record, Optional<Component> header, long sizeLimit) {
        List<Component> stored = new ArrayList<>();
        for (Component component : record.components()) {
            if (component.role() == Role.PARTITION) {
                continue; // It is checked alike for every layout.
            }
            if (component.role() == Role.CONTENT) {
                refuseRole(component, layout.label() + " stores fields");
            } else if (component.role() != Role.FIELD || header.equals(Optional.of(component))) {
                Spot spot = new Spot(
                        component,
                        component.name(),
                        new Siblings(List.of(), header, false, Optional.empty(), Set.of()),
                        context);
                header.filter(component::equals).ifPresent(unused -> spot.take(FileHeader.class));
                spot.finish("it is not a field of each record");
            } else {
                stored.add(component);
            }
        }
        if (stored.isEmpty()) {
            context.error(layout.site(), Problem.NO_FIELDS, record.name().simpleName());
        }
        return withinLimit(group("", record.name(), stored, header, false, Optional.empty()), layout.site(), sizeLimit);
    }

    /** Reads the record in a {@code @FileHeader} component. */
    public FieldGroup header(Component component, FieldType.Nested type, long sizeLimit) {
        return withinLimit(
                nested(component, component.name(), type, true, Optional.empty()), component.site(), sizeLimit);
    }

    private FieldGroup withinLimit(FieldGroup group, Site site, long limit) {
        if (group.size() > limit) {
            context.error(
                    site,
                    Problem.BAD_WIDTH,
                    group.type().simpleName(),
                    "its fields add up to " + group.size() + ", which is over maxRecordSize");
        }
        return group;
    }

    private FieldGroup nested(
            Component holder, String path, FieldType.Nested type, boolean isHeader, Optional<Siblings> outer) {
        if (type.components().isEmpty()) {
            context.error(holder.site(), Problem.NO_FIELDS, type.name().simpleName());
        }
        return group(path, type.name(), stored(type.components()), Optional.empty(), isHeader, outer);
    }

    private void refuseRole(Component component, String why) {
        if (component.role() != Role.FIELD) {
            context.error(
                    component.site(),
                    Problem.MISPLACED_ANNOTATION,
                    component.role().label(),
                    component.name(),
                    why);
        }
    }

    private FieldGroup group(
            String path,
            ClassName type,
            List<Component> stored,
            Optional<Component> header,
            boolean isHeader,
            Optional<Siblings> outer) {
        List<FieldGroup.Slot> slots = new ArrayList<>();
        Set<Component> kept = new HashSet<>();
        for (Component component : stored) {
            Siblings siblings = new Siblings(stored.subList(0, slots.size()), header, isHeader, outer, kept);
            Spot spot = new Spot(
                    component, path.isEmpty() ? component.name() : path + "." + component.name(), siblings, context);
            if (isHeader) {
                spot.take(RecordCount.class);
            }
            Optional<Attributes> gap = spot.take(Gap.class);
            gap.filter(each -> isBinary && each.isSet("blank"))
                    .ifPresent(each -> context.error(
                            each.site("blank"),
                            Problem.BAD_ATTRIBUTE,
                            "blank",
                            "a binary record's gaps may hold anything"));
            Part part = part(spot);
            slots.add(new FieldGroup.Slot(
                    component,
                    part,
                    gapSize(gap, "value"),
                    gapSize(gap, "after"),
                    !isBinary && gap.map(each -> each.bool("blank")).orElse(true)));
            if (!context.report().mentions(component.element()) && !isUnsupported(component.type())) {
                spot.finish(layout.label() + " does not use it there, on "
                        + component.type().name());
            }
        }
        Siblings all = new Siblings(stored, header, isHeader, outer, kept);
        slots.replaceAll(slot -> kept.contains(slot.component())
                ? new FieldGroup.Slot(
                        slot.component(),
                        new KeptPart(slot.component(), slot.part(), all.keeperOf(slot.component())),
                        slot.before(),
                        slot.after(),
                        slot.blankGaps())
                : slot);
        return new FieldGroup(path, type, slots);
    }

    private int gapSize(Optional<Attributes> gap, String side) {
        int size = gap.map(each -> each.integer(side)).orElse(0);
        if (size < 0) {
            context.error(gap.orElseThrow().site(side), Problem.BAD_ATTRIBUTE, "@Gap", "it is negative");
        }
        return size;
    }

    private Part part(Spot spot) {
        FieldType type = spot.type();
        if (isUnsupported(type)) {
            return REPORTED;
        } else if (type instanceof FieldType.Nested nested) {
            return nested(spot.component(), spot.path(), nested, false, Optional.of(spot.siblings()));
        } else if (type instanceof FieldType.Sealed sealed && !spot.isElement()) {
            return choice(spot, sealed);
        } else if (type instanceof FieldType.ListOf list && !spot.isElement()) {
            return repeat(spot, list.element());
        } else if (type instanceof FieldType.ArrayOf array && !spot.isElement()) {
            return repeat(spot, array.element());
        } else if (spot.valueType().withParts().count() > 1
                || spot.valueType() instanceof FieldType.Recursive
                || spot.valueType() instanceof FieldType.Nested) {
            context.error(
                    spot.component().site(),
                    Problem.NO_CONVERTER,
                    spot.name(),
                    spot.component().type().name(),
                    type instanceof FieldType.Recursive
                            ? "holds itself"
                            : type instanceof FieldType.OptionalOf
                                    ? "is optional but is not one field"
                                    : type instanceof FieldType.Sealed
                                            ? "has no tag for each element; put a tag and the element in a record"
                                            : "repeats a list; put the inner one in a record");
            return REPORTED;
        }
        return fields.apply(spot);
    }

    /** The core reports such a type, unless something else is said of its component. */
    private static boolean isUnsupported(FieldType type) {
        return type.withParts()
                .takeWhile(part -> !(part instanceof FieldType.Nested))
                .anyMatch(FieldType.Unsupported.class::isInstance);
    }

    private Part choice(Spot spot, FieldType.Sealed type) {
        Optional<Attributes> tagFrom = spot.take(TagFrom.class);
        Optional<TagSource> source = TagSource.find(
                spot.component(),
                type,
                spot.siblings().around(tagFrom.map(each -> each.string("value")).orElse("")),
                context);
        if (source.isEmpty()) {
            return REPORTED;
        }
        List<Choice.Option> options = source.get().read(type).stream()
                .map(variant -> new Choice.Option(
                        source.get().tagsOf(variant),
                        group(
                                spot.path(),
                                variant.record().name(),
                                stored(variant.record().components()),
                                Optional.empty(),
                                false,
                                Optional.of(spot.siblings()))))
                .toList();
        boolean isPadded = tagFrom.orElseThrow().bool("padded");
        if (isPadded ? options.stream().anyMatch(option -> !option.fields().isFixed()) : !isBinary) {
            context.error(
                    tagFrom.orElseThrow().site("padded"),
                    Problem.BAD_ATTRIBUTE,
                    "padded",
                    isPadded
                            ? "a record has no set size to pad the others to, so it must be false"
                            : "fixed-width text has one width");
        }
        return new Choice(
                spot,
                source.get().component(),
                spot.siblings().keep(source.get().component()),
                options,
                isPadded,
                isBinary);
    }

    private List<Component> stored(List<Component> nested) {
        nested.forEach(each -> refuseRole(each, "it is in a nested record"));
        return nested.stream().filter(each -> each.role() == Role.FIELD).toList();
    }

    private Part repeat(Spot spot, FieldType elementType) {
        Optional<Attributes> count = spot.take(Count.class);
        if (count.isEmpty()) {
            context.error(spot.component().site(), Problem.MISSING_COUNT, spot.name());
            return REPORTED;
        }
        Part element = part(spot.element(elementType));
        int places = count.get().integer("value");
        Optional<Length> length = spot.lengthFrom(count.get());
        if (places < 0 || (places == 0 && (length.isEmpty() || !isBinary))) {
            context.error(
                    count.get().site(),
                    Problem.BAD_ATTRIBUTE,
                    "@Count",
                    "it needs a value of 1 or more" + (isBinary ? ", or a from" : ""));
        } else if (places > 0 && length.isPresent() && !element.isFixed()) {
            context.error(
                    count.get().site(),
                    Problem.CONFLICTING_ATTRIBUTES,
                    "value",
                    "from",
                    "the elements vary in size, so the unused ones have none");
        } else if (element.size() > Integer.MAX_VALUE) {
            spot.badWidth("one element is over 2 GiB");
        }
        return new Repeat(spot, elementType.name(), element, places, length);
    }
}
