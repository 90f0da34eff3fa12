package io.splitwright.processor.binding.positions;

import io.splitwright.annotations.AsText;
import io.splitwright.annotations.ConvertedBy;
import io.splitwright.annotations.Count;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.DecimalDigits;
import io.splitwright.annotations.Edited;
import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Magic;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.RecordCount;
import io.splitwright.annotations.TagFrom;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.read.Context;
import io.splitwright.runtime.format.schema.Scalar;
import java.lang.annotation.Annotation;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A component, or each of its elements, while it is read. It notes which annotations were used, to report the rest. */
public final class Spot {
    /** What the positional layouts read on components. Each of them reports those that it has no use for. */
    public static final Set<Class<? extends Annotation>> ANNOTATIONS = Set.of(
            Width.class,
            Gap.class,
            Count.class,
            ImpliedDecimals.class,
            Unsigned.class,
            Packed.class,
            Zoned.class,
            Edited.class,
            AsText.class,
            Magic.class,
            FileHeader.class,
            RecordCount.class,
            TagFrom.class,
            DatePattern.class,
            DecimalDigits.class,
            ConvertedBy.class);

    private final Component component;
    private final String path;
    private final FieldType type;
    private final Siblings siblings;
    private final Context context;
    private final Set<Class<? extends Annotation>> unused;

    Spot(Component component, String path, Siblings siblings, Context context) {
        this(component, path, component.type(), siblings, context, new HashSet<>(ANNOTATIONS));
    }

    private Spot(
            Component component,
            String path,
            FieldType type,
            Siblings siblings,
            Context context,
            Set<Class<? extends Annotation>> unused) {
        this.component = component;
        this.path = path;
        this.type = type;
        this.siblings = siblings;
        this.context = context;
        this.unused = unused;
    }

    /** The same component, as a type inside its own. */
    public Spot element(FieldType elementType) {
        return new Spot(component, path, elementType, siblings, context, unused);
    }

    public Component component() {
        return component;
    }

    public String name() {
        return component.name();
    }

    /** Its name after those of the components around it, as messages give it. */
    public String path() {
        return path;
    }

    public FieldType type() {
        return type;
    }

    /** The type inside an {@code Optional}, or else its own. */
    public FieldType valueType() {
        return type instanceof FieldType.OptionalOf optional ? optional.element() : type;
    }

    public boolean isElement() {
        return !type.equals(component.type());
    }

    public boolean isNullable() {
        return component.nullable() && !isElement();
    }

    Siblings siblings() {
        return siblings;
    }

    /** Whether it is the first field of a file's header. */
    public boolean startsHeader() {
        return siblings.startsHeader() && !isElement();
    }

    public boolean isOneOf(Scalar... scalars) {
        return Stream.of(scalars).anyMatch(valueType()::is);
    }

    public boolean isInteger() {
        return isOneOf(Scalar.BYTE, Scalar.SHORT, Scalar.INT, Scalar.LONG);
    }

    public boolean isNumber() {
        return isInteger() || isOneOf(Scalar.FLOAT, Scalar.DOUBLE, Scalar.BIG_DECIMAL, Scalar.BIG_INTEGER);
    }

    public Context context() {
        return context;
    }

    public boolean has(Class<? extends Annotation> annotation) {
        return component.annotation(annotation).isPresent();
    }

    /** Gives an annotation, which now counts as used. */
    public Optional<Attributes> take(Class<? extends Annotation> annotation) {
        unused.remove(annotation);
        return component.annotation(annotation);
    }

    /** The value of {@code @Width}. One that is missing or out of range is reported, and 1 lets the checks go on. */
    public int width(int most) {
        Optional<Attributes> width = take(Width.class);
        if (width.isEmpty()) {
            context.error(component.site(), Problem.MISSING_WIDTH, name());
            return 1;
        }
        int value = width.get().integer("value");
        if (width.get().isSet("from") || width.get().isSet("adjust")) {
            badWidth("only a single byte[] or String of a binary record can take it from another component");
        } else if (value < 1 || value > most) {
            badWidth(value < 1 ? "it is less than 1" : value + " is more than the " + most + " that its type can take");
        } else {
            return value;
        }
        return 1;
    }

    public void badWidth(String cause) {
        context.error(
                take(Width.class).map(Attributes::site).orElse(component.site()), Problem.BAD_WIDTH, name(), cause);
    }

    /** The value of {@code @ImpliedDecimals}, or 0. */
    public int decimals() {
        Optional<Attributes> decimals = take(ImpliedDecimals.class);
        int count = decimals.map(each -> each.integer("value")).orElse(0);
        if (count < -100 || count > 100) {
            context.error(
                    decimals.orElseThrow().site(),
                    Problem.BAD_ATTRIBUTE,
                    "@ImpliedDecimals",
                    "it is not from -100 to 100");
        }
        return count;
    }

    /** The length that the attributes {@code from} and {@code adjust} give, if there is a {@code from}. */
    public Optional<Length> lengthFrom(Attributes annotation) {
        return siblings.length(this, annotation);
    }

    /** Reports the annotations that nothing has used. */
    void finish(String why) {
        Attributes.allOn(component.element()).stream()
                .filter(each -> !each.is(ConvertedBy.class) && unused.stream().anyMatch(each::is))
                .forEach(each -> context.error(each.site(), Problem.MISPLACED_ANNOTATION, each.label(), name(), why));
    }
}
