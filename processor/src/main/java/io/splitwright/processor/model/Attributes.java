package io.splitwright.processor.model;

import io.splitwright.annotations.Content;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.diagnostic.Unresolved;
import java.lang.annotation.Annotation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** One use of an annotation: its values, with defaults filled in, and the place of each for an error. */
public final class Attributes {
    /** What javac gives in place of a class or a constant that it does not know yet. */
    private static final String UNKNOWN = "<error>";

    private final Element element;
    private final AnnotationMirror mirror;
    private final Map<String, Object> implied;

    private Attributes(Element element, AnnotationMirror mirror, Map<String, Object> implied) {
        this.implied = implied;
        this.element = element;
        this.mirror = mirror;
    }

    public static List<Attributes> allOn(Element element) {
        return element.getAnnotationMirrors().stream()
                .map(mirror -> new Attributes(element, mirror, Map.of()))
                .toList();
    }

    public static Optional<Attributes> find(Element element, Class<? extends Annotation> annotation) {
        return allOn(element).stream().filter(each -> each.is(annotation)).findFirst();
    }

    public boolean is(Class<? extends Annotation> annotation) {
        return type().getQualifiedName().contentEquals(annotation.getCanonicalName());
    }

    public boolean isOurs() {
        return type().getQualifiedName().toString().startsWith(Content.class.getPackageName() + ".");
    }

    /** The annotation as a message names it, such as {@code @Content}. */
    public String label() {
        return "@" + type().getSimpleName();
    }

    public Site site() {
        return new Site(element, mirror, null);
    }

    /** The place of an attribute's value, or of the annotation where the default applies. */
    public Site site(String name) {
        return new Site(element, mirror, written(name).orElse(null));
    }

    /** As if an attribute had been written with this value. */
    public Attributes implying(String name, Object value) {
        Map<String, Object> more = new HashMap<>(implied);
        more.put(name, value);
        return new Attributes(element, mirror, more);
    }

    /** The same, unless it has a value already. */
    public Attributes defaulting(String name, Object value) {
        return isSet(name) ? this : implying(name, value);
    }

    public boolean isSet(String name) {
        return written(name).isPresent() || implied.containsKey(name);
    }

    public String string(String name) {
        return (String) implied.getOrDefault(name, as(String.class, name, value(name)));
    }

    public boolean bool(String name) {
        return (Boolean) implied.getOrDefault(name, as(Boolean.class, name, value(name)));
    }

    public char character(String name) {
        return (Character) implied.getOrDefault(name, as(Character.class, name, value(name)));
    }

    public Number number(String name) {
        return as(Number.class, name, value(name));
    }

    public int integer(String name) {
        return number(name).intValue();
    }

    public <E extends Enum<E>> E constant(String name, Class<E> type) {
        return Enum.valueOf(
                type,
                as(VariableElement.class, name, value(name)).getSimpleName().toString());
    }

    /** The class that an attribute names, or nothing for {@code void.class}. */
    public Optional<TypeMirror> namedClass(String name) {
        TypeMirror named = as(TypeMirror.class, name, value(name));
        if (named.getKind() == TypeKind.ERROR) {
            throw new Unresolved(site(name), named.toString());
        }
        return named.getKind() == TypeKind.VOID ? Optional.empty() : Optional.of(named);
    }

    /** The elements of an array attribute, such as {@code String} or {@code Integer} ones. */
    public <T> List<T> list(String name, Class<T> elementType) {
        if (implied.get(name) instanceof List<?> given) {
            return given.stream().map(elementType::cast).toList();
        }
        List<?> elements = as(List.class, name, value(name));
        return elements.stream()
                .map(each -> as(elementType, name, (AnnotationValue) each))
                .toList();
    }

    private TypeElement type() {
        return (TypeElement) mirror.getAnnotationType().asElement();
    }

    private Optional<AnnotationValue> written(String name) {
        return mirror.getElementValues().entrySet().stream()
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
                .<AnnotationValue>map(Map.Entry::getValue)
                .findFirst();
    }

    private AnnotationValue value(String name) {
        return written(name)
                .or(() -> ElementFilter.methodsIn(type().getEnclosedElements()).stream()
                        .filter(method -> method.getSimpleName().contentEquals(name))
                        .findFirst()
                        .map(ExecutableElement::getDefaultValue))
                .orElseThrow(() -> unresolved(name));
    }

    private <T> T as(Class<T> type, String name, AnnotationValue value) {
        Object plain = value.getValue();
        // A real string prints with its quotes.
        if (!type.isInstance(plain) || UNKNOWN.equals(value.toString())) {
            throw unresolved(name);
        }
        return type.cast(plain);
    }

    private Unresolved unresolved(String name) {
        return new Unresolved(site(name), "the value of " + name + " in " + label());
    }
}
