package io.splitwright.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Plugin;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Checks the classes that an annotation names and generated code creates. */
public final class Plugins {
    private static final ClassName SETTINGS = Names.runtime("Settings");

    private Plugins() {}

    /** The {@code T} for which {@code type} is a {@code contract<T>}, if it is one. */
    public static Optional<TypeName> handledType(TypeMirror type, ClassName contract, Site site, Context context) {
        return context.asSupertype(type, contract, site)
                .filter(supertype -> supertype.getTypeArguments().size() == 1)
                .map(supertype -> TypeName.get(supertype.getTypeArguments().get(0)));
    }

    /** How to create a {@code type}. If there is no way, that is reported, and the result is never emitted. */
    public static Plugin creatable(TypeElement type, Site site, Context context) {
        List<ExecutableElement> usable = ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .filter(each -> context.canSee(each) && !throwsChecked(each, context))
                .filter(each ->
                        each.getParameters().isEmpty() || takes(each, SETTINGS) || takes(each, Names.CONFIGURATION))
                .toList();
        if (context.checkVisible(type, site)) {
            whyNotCreatable(type, usable)
                    .ifPresent(why -> context.error(site, Problem.NO_USABLE_CONSTRUCTOR, type.getSimpleName(), why));
        }
        return new Plugin(ClassName.get(type), best(usable));
    }

    private static Plugin.Takes best(List<ExecutableElement> usable) {
        if (usable.stream().anyMatch(each -> takes(each, SETTINGS))) {
            return Plugin.Takes.SETTINGS;
        }
        if (usable.stream().noneMatch(each -> takes(each, Names.CONFIGURATION))) {
            return Plugin.Takes.NOTHING;
        }
        return usable.size() > 1 ? Plugin.Takes.CONFIGURATION_OR_NOTHING : Plugin.Takes.CONFIGURATION;
    }

    private static Optional<String> whyNotCreatable(TypeElement type, List<ExecutableElement> usable) {
        if (type.getKind().isInterface() || type.getModifiers().contains(Modifier.ABSTRACT)) {
            return Optional.of("it is abstract");
        }
        if (type.getKind() == ElementKind.CLASS
                && type.getNestingKind().isNested()
                && !type.getModifiers().contains(Modifier.STATIC)) {
            return Optional.of("it is an inner class");
        }
        if (!type.getTypeParameters().isEmpty()) {
            return Optional.of("it has type parameters");
        }
        return usable.isEmpty() ? Optional.of("none of its constructors fits") : Optional.empty();
    }

    private static boolean takes(ExecutableElement constructor, ClassName parameter) {
        return constructor.getParameters().size() == 1
                && TypeName.get(constructor.getParameters().get(0).asType()).equals(parameter);
    }

    private static boolean throwsChecked(ExecutableElement constructor, Context context) {
        Site site = Site.of(constructor);
        return constructor.getThrownTypes().stream()
                .anyMatch(thrown -> Stream.of(RuntimeException.class, Error.class)
                        .allMatch(unchecked -> context.asSupertype(thrown, ClassName.get(unchecked), site)
                                .isEmpty()));
    }
}
