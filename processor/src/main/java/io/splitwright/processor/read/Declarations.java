package io.splitwright.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.PatternInput;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Role;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads a record's components, with their roles and types. */
public final class Declarations {
    private static final Map<Role, TypeName> ROLE_TYPES = Map.of(
            Role.FILE_PATH,
            ClassName.get(String.class),
            Role.FILE_SIZE,
            TypeName.LONG,
            Role.MODIFIED_AT,
            ClassName.get(Instant.class),
            Role.OFFSET,
            TypeName.LONG);

    private final Context context;
    private final FieldTypes fieldTypes;
    private final Set<TypeElement> beingRead = new HashSet<>();

    Declarations(Context context) {
        this.context = context;
        this.fieldTypes = new FieldTypes(context, this::nested);
    }

    /** Reads a record: one with a layout, or one that a layout names, such as a file header. */
    public static Declaration read(TypeElement record, Context context) {
        Declarations reader = new Declarations(context);
        return isSealed(record)
                ? Declaration.ofVariants(record, reader.variants(record))
                : Declaration.ofRecord(record, reader.components(record));
    }

    public static boolean isSealed(Element type) {
        return type.getKind() == ElementKind.INTERFACE && type.getModifiers().contains(Modifier.SEALED);
    }

    /** Whether a layout or {@code @Shuffled} can stand on it. */
    public static boolean isRecordOrSealed(Element type) {
        return type.getKind() == ElementKind.RECORD || isSealed(type);
    }

    /** The layout of a record whose fields can also be the payload of a frame. */
    public static Optional<Attributes> bindingOf(Element record) {
        return Stream.of(DelimitedInput.class, FixedWidthInput.class, BinaryInput.class, PatternInput.class)
                .flatMap(layout -> Attributes.find(record, layout).stream())
                .findFirst();
    }

    /** Reports each component that cannot be stored, unless the layout has said something more exact of it. */
    public static void checkStorable(List<Component> components, Context context) {
        for (Component component : components) {
            component.type().withParts().forEach(part -> {
                if (part instanceof FieldType.Nested nested) {
                    checkStorable(nested.components(), context);
                }
            });
            boolean unsupported = component
                    .type()
                    .withParts()
                    .takeWhile(part -> !(part instanceof FieldType.Nested))
                    .anyMatch(FieldType.Unsupported.class::isInstance);
            if (unsupported && !context.report().mentions(component.element())) {
                context.error(
                        component.site(),
                        Problem.NO_CONVERTER,
                        component.name(),
                        component.type().name(),
                        "is not built in");
            }
        }
    }

    FieldType nested(TypeElement record) {
        ClassName name = ClassName.get(record);
        if (beingRead.contains(record)) {
            return new FieldType.Recursive(name);
        }
        return isSealed(record)
                ? new FieldType.Sealed(name, variants(record))
                : new FieldType.Nested(name, components(record));
    }

    private List<Declaration> variants(TypeElement sealed) {
        beingRead.add(sealed);
        List<Declaration> variants = new ArrayList<>();
        for (TypeElement each : leaves(sealed).distinct().toList()) {
            if (each.getKind() != ElementKind.RECORD
                    || !each.getTypeParameters().isEmpty()
                    || beingRead.contains(each)) {
                context.error(
                        Site.of(each),
                        Problem.BAD_VARIANT,
                        each.getSimpleName(),
                        sealed.getSimpleName(),
                        beingRead.contains(each)
                                ? "it holds that interface"
                                : "it is no record, or has type parameters");
            } else if (context.checkVisible(each, Site.of(each))) {
                if (Stream.concat(Stream.of(sealed), variants.stream().map(Declaration::element))
                        .anyMatch(other -> other.getSimpleName().equals(each.getSimpleName()))) {
                    context.error(
                            Site.of(each),
                            Problem.BAD_VARIANT,
                            each.getSimpleName(),
                            sealed.getSimpleName(),
                            "another has that name");
                }
                variants.add(Declaration.ofRecord(each, components(each)));
            }
        }
        beingRead.remove(sealed);
        return List.copyOf(variants);
    }

    /** Those nested in it as they are written, then the others by name: compilers give them in any order. */
    private Stream<TypeElement> leaves(TypeElement type) {
        if (!isSealed(type)) {
            return Stream.of(type);
        }
        List<? extends Element> nested = type.getEnclosedElements();
        type.getPermittedSubclasses().forEach(each -> context.resolve(each, Site.of(type)));
        return type.getPermittedSubclasses().stream()
                .map(each -> (TypeElement) context.types().asElement(each))
                .sorted(Comparator.<TypeElement>comparingInt(
                                each -> nested.contains(each) ? nested.indexOf(each) : nested.size())
                        .thenComparing(each -> each.getQualifiedName().toString()))
                .flatMap(this::leaves);
    }

    private List<Component> components(TypeElement record) {
        beingRead.add(record);
        List<Component> components = new ArrayList<>();
        Map<Role, Component> firstWithRole = new HashMap<>();
        for (RecordComponentElement each : record.getRecordComponents()) {
            Component component = component(each, fieldOf(record, each));
            DigitsCheck.check(component, context);
            Component first = firstWithRole.putIfAbsent(component.role(), component);
            if (first != null && component.role() == Role.CONTENT) {
                context.error(component.site(), Problem.TWO_CONTENTS, component.name(), first.name());
            } else if (first != null
                    && component.role() != Role.FIELD
                    && component.role() != Role.PARENT
                    && component.role() != Role.PARTITION) {
                context.error(
                        component.site(),
                        Problem.REPEATED_ROLE,
                        component.name(),
                        component.role().label(),
                        first.name());
            }
            components.add(component);
        }
        beingRead.remove(record);
        return List.copyOf(components);
    }

    /** JDK 17 loses the line of an error on the component itself (JDK-8295184), but not of one on its field. */
    private static Element fieldOf(TypeElement record, RecordComponentElement component) {
        return ElementFilter.fieldsIn(record.getEnclosedElements()).stream()
                .filter(field -> field.getSimpleName().contentEquals(component.getSimpleName()))
                // ecj leaves an annotation off the field when its value is the first use of an enum.
                .filter(field -> countOurs(field) >= countOurs(component))
                .<Element>map(field -> field)
                .findFirst()
                .orElse(component);
    }

    private static long countOurs(Element element) {
        return Attributes.allOn(element).stream().filter(Attributes::isOurs).count();
    }

    private Component component(RecordComponentElement component, Element field) {
        String name = component.getSimpleName().toString();
        // The field's type is brought up to date in each round; on JDK 17 the component's is not.
        TypeMirror mirror = field.asType();
        List<Attributes> roles = Attributes.allOn(field).stream()
                .filter(each -> Role.givenBy(each).isPresent())
                .toList();
        if (roles.size() > 1) {
            context.error(
                    roles.get(1).site(),
                    Problem.TWO_ROLES,
                    name,
                    roles.get(0).label(),
                    roles.get(1).label());
        }
        Role role = roles.stream().findFirst().flatMap(Role::givenBy).orElse(Role.FIELD);
        FieldType type = role == Role.CONTENT
                ? ContentTypes.read(mirror, field, roles.get(0), this::nested, context)
                : fieldTypes.read(mirror, field);
        context.checkTypeVisible(mirror, Site.of(field));
        TypeName needed = ROLE_TYPES.get(role);
        if (needed != null && !needed.box().equals(type.name().box())) {
            context.error(Site.of(field), Problem.WRONG_ROLE_TYPE, role.label(), needed, name, type.name());
        }
        return new Component(name, role, type, isNullable(component, field), field);
    }

    private static boolean isNullable(RecordComponentElement component, Element field) {
        // "@Nullable byte[]" annotates the bytes, strictly, but can only mean the array.
        Stream<TypeMirror> types = field.asType() instanceof ArrayType array
                        && array.getComponentType().getKind().isPrimitive()
                ? Stream.of(array, array.getComponentType())
                : Stream.of(field.asType(), component.asType());
        return !field.asType().getKind().isPrimitive()
                && Stream.concat(Stream.of(component, field), types)
                        .flatMap(annotated -> annotated.getAnnotationMirrors().stream())
                        .anyMatch(annotation -> annotation
                                .getAnnotationType()
                                .asElement()
                                .getSimpleName()
                                .contentEquals("Nullable"));
    }
}
