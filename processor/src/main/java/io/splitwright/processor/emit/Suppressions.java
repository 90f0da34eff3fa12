package io.splitwright.processor.emit;

import io.splitwright.processor.model.Attributes;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** Finds the warnings that generated code would get only because of how a user's types are declared. */
final class Suppressions {
    private final Elements elements;
    private final Set<Element> seen = new HashSet<>();
    private final Set<String> keys = new TreeSet<>();

    private Suppressions(Elements elements) {
        this.elements = elements;
    }

    static Set<String> neededFor(TypeElement origin, Elements elements) {
        Suppressions suppressions = new Suppressions(elements);
        suppressions.visit(origin, true);
        ModuleElement module = elements.getModuleOf(origin);
        if (module != null && !module.isUnnamed()) {
            // Generated classes must be public, whether or not the record and Hadoop are part of the module's API.
            suppressions.keys.add("exports");
        }
        return suppressions.keys;
    }

    /** Generated code names a type and, where it is a record, a job or a plug-in, what its members name. */
    private void visit(TypeElement type, boolean withMembers) {
        if (!seen.add(type)) {
            return;
        }
        for (Element each = type; each instanceof TypeElement around; each = each.getEnclosingElement()) {
            noteDeprecation(around);
        }
        if (withMembers || type.getKind() == ElementKind.RECORD) {
            visitNamedClasses(type);
            type.getEnclosedElements().forEach(this::visitMember);
        }
    }

    private void visitMember(Element member) {
        noteDeprecation(member);
        visitNamedClasses(member);
        if (member instanceof ExecutableElement method) {
            if (Attributes.allOn(method).stream().anyMatch(Attributes::isOurs)) {
                visit(method.getReturnType());
                method.getParameters().forEach(parameter -> visit(parameter.asType()));
            }
        } else if (member.getKind() == ElementKind.FIELD) {
            visit(member.asType());
        }
    }

    private void visitNamedClasses(Element annotated) {
        annotated.getAnnotationMirrors().stream()
                .flatMap(annotation -> annotation.getElementValues().values().stream())
                .map(AnnotationValue::getValue)
                .filter(DeclaredType.class::isInstance)
                .forEach(named -> visit((TypeElement) ((DeclaredType) named).asElement(), true));
    }

    private void visit(TypeMirror type) {
        if (type.getKind() == TypeKind.DECLARED) {
            visit((TypeElement) ((DeclaredType) type).asElement(), false);
            ((DeclaredType) type).getTypeArguments().forEach(this::visit);
        } else if (type.getKind() == TypeKind.ARRAY) {
            visit(((ArrayType) type).getComponentType());
        }
    }

    private void noteDeprecation(Element element) {
        if (elements.isDeprecated(element)) {
            Deprecated deprecated = element.getAnnotation(Deprecated.class);
            keys.add(deprecated != null && deprecated.forRemoval() ? "removal" : "deprecation");
        }
    }
}
