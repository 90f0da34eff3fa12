package io.splitwright.processor.read;

import com.palantir.javapoet.ClassName;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Report;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.diagnostic.Unresolved;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** The compiler's view of the program, and the report, while one record or job is read. */
public final class Context {
    private final Elements elements;
    private final Types types;
    private final TypeElement origin;
    private final Report report;

    public Context(ProcessingEnvironment environment, TypeElement origin, Report report) {
        this(environment.getElementUtils(), environment.getTypeUtils(), origin, report);
    }

    private Context(Elements elements, Types types, TypeElement origin, Report report) {
        this.elements = elements;
        this.types = types;
        this.origin = origin;
        this.report = report;
    }

    /** A context for looking at a declaration whose problems are reported elsewhere. */
    public Context aside(TypeElement other) {
        return new Context(elements, types, other, new Report(other));
    }

    /** This context, with a report that nobody sees. */
    Context quiet() {
        return aside(origin);
    }

    public Elements elements() {
        return elements;
    }

    public Types types() {
        return types;
    }

    public Report report() {
        return report;
    }

    public void error(Site site, Problem problem, Object... arguments) {
        report.add(site, problem, arguments);
    }

    public Optional<TypeElement> find(ClassName name) {
        return Optional.ofNullable(elements.getTypeElement(name.canonicalName()));
    }

    /** Whether {@code marker} is on the class path; if not, reports the artifact that holds it. */
    public boolean require(ClassName marker, String artifact, Site site, Object neededBy) {
        boolean present = find(marker).isPresent();
        if (!present) {
            error(site, Problem.MISSING_DEPENDENCY, neededBy, artifact);
        }
        return present;
    }

    /** Whether generated code, which is in the package of the record or job, can see a type or a member. */
    public boolean canSee(Element element) {
        boolean samePackage = elements.getPackageOf(element).equals(elements.getPackageOf(origin));
        for (Element each = element; !(each instanceof PackageElement); ) {
            Set<Modifier> modifiers = each.getModifiers();
            if (samePackage ? modifiers.contains(Modifier.PRIVATE) : !modifiers.contains(Modifier.PUBLIC)) {
                return false;
            }
            each = Objects.requireNonNull(each.getEnclosingElement());
        }
        return true;
    }

    /** As {@link #canSee}, and reports it if not. */
    public boolean checkVisible(Element element, Site site) {
        boolean visible = canSee(element);
        if (!visible) {
            error(site, Problem.NOT_VISIBLE, origin.getSimpleName(), element.getSimpleName());
        }
        return visible;
    }

    /** Reports each class within a type that generated code cannot see. */
    public void checkTypeVisible(TypeMirror type, Site site) {
        if (type.getKind() == TypeKind.DECLARED) {
            checkVisible(types.asElement(type), site);
        }
        partsOf(type).forEach(part -> checkTypeVisible(part, site));
    }

    /** Throws {@link Unresolved} if the type, or any type within it, is not known yet. */
    public void resolve(TypeMirror type, Site site) {
        if (type.getKind() == TypeKind.ERROR) {
            throw new Unresolved(site, type.toString());
        }
        partsOf(type).forEach(part -> resolve(part, site));
    }

    /** The type arguments, the element type or the bound. */
    private static List<? extends TypeMirror> partsOf(TypeMirror type) {
        return switch (type.getKind()) {
            case DECLARED -> ((DeclaredType) type).getTypeArguments();
            case ARRAY -> List.of(((ArrayType) type).getComponentType());
            case WILDCARD ->
                Stream.of(((WildcardType) type).getExtendsBound(), ((WildcardType) type).getSuperBound())
                        .filter(Objects::nonNull)
                        .toList();
            default -> List.of();
        };
    }

    /** The supertype of {@code type} that is a {@code raw}, with its type arguments filled in. */
    public Optional<DeclaredType> asSupertype(TypeMirror type, ClassName raw, Site site) {
        resolve(type, site);
        if (type.getKind() != TypeKind.DECLARED) {
            return Optional.empty();
        }
        TypeElement element = (TypeElement) types.asElement(type);
        if (ClassName.get(element).equals(raw)) {
            return Optional.of((DeclaredType) type);
        }
        // directSupertypes leaves out what is unknown.
        element.getInterfaces().forEach(each -> resolve(each, site));
        resolve(element.getSuperclass(), site);
        return types.directSupertypes(type).stream()
                .flatMap(each -> asSupertype(each, raw, site).stream())
                .findFirst();
    }
}
