package io.splitwright.processor.job;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.read.Context;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;

/** Finds a job's steps, and checks the shape of each. */
final class StepReader {
    private static final ClassName STEP_CONTEXT = Names.runtime("StepContext");
    private static final Map<ClassName, Step.Yield> CONTAINERS = Map.of(
            ClassName.get(Optional.class), Step.Yield.OPTIONAL,
            ClassName.get(Stream.class), Step.Yield.STREAM,
            ClassName.get(Iterable.class), Step.Yield.ITERABLE);

    private final TypeElement job;
    private final Context context;

    StepReader(TypeElement job, Context context) {
        this.job = job;
        this.context = context;
    }

    List<ExecutableElement> marked(Class<? extends Annotation> kind) {
        return ElementFilter.methodsIn(job.getEnclosedElements()).stream()
                .filter(method -> Attributes.find(method, kind).isPresent())
                .toList();
    }

    /** The step of this kind, if the job has one and it is well formed. */
    Optional<Step> read(Class<? extends Annotation> kind) {
        List<ExecutableElement> methods = marked(kind);
        if (methods.isEmpty()) {
            return Optional.empty();
        }
        String label = "@" + kind.getSimpleName();
        ExecutableElement method = methods.get(0);
        for (ExecutableElement extra : methods.subList(1, methods.size())) {
            context.error(Site.of(extra), Problem.REPEATED_STEP, extra.getSimpleName(), label, method.getSimpleName());
        }
        Step step = describe(method, kind != GroupBy.class);
        Optional<String> fault = fault(step, kind);
        fault.ifPresent(why -> context.error(step.site(), Problem.BAD_STEP, step.name(), label, why));
        return fault.isEmpty() ? Optional.of(step) : Optional.empty();
    }

    private Step describe(ExecutableElement method, boolean mayGiveSeveral) {
        List<? extends VariableElement> parameters = method.getParameters();
        parameters.forEach(parameter -> context.resolve(parameter.asType(), Site.of(parameter)));
        TypeMirror returned = method.getReturnType();
        context.resolve(returned, Site.of(method));
        boolean takesContext = !parameters.isEmpty()
                && TypeName.get(parameters.get(parameters.size() - 1).asType()).equals(STEP_CONTEXT);
        List<? extends VariableElement> own = parameters.subList(0, parameters.size() - (takesContext ? 1 : 0));
        if (mayGiveSeveral && !isRecord(returned)) {
            for (Map.Entry<ClassName, Step.Yield> container : CONTAINERS.entrySet()) {
                Optional<TypeMirror> element = context.asSupertype(returned, container.getKey(), Site.of(method))
                        .flatMap(StepReader::elementOf);
                if (element.isPresent()) {
                    return new Step(method, own, takesContext, container.getValue(), element.get());
                }
            }
        }
        return new Step(method, own, takesContext, Step.Yield.ONE, returned);
    }

    private Optional<String> fault(Step step, Class<? extends Annotation> kind) {
        ExecutableElement method = step.method();
        if (method.getModifiers().contains(Modifier.PRIVATE)) {
            return Optional.of("it is private");
        }
        if (!method.getTypeParameters().isEmpty()) {
            return Optional.of("it has type parameters");
        }
        if (method.getReturnType().getKind() == TypeKind.VOID) {
            return Optional.of("it returns nothing");
        }
        if (kind == ReduceStep.class) {
            return step.parameters().size() == 2 && groupElement(step).isPresent()
                    ? Optional.empty()
                    : Optional.of("it must take the key, then the group as an Iterable or a List");
        }
        return step.parameters().size() == 1 ? Optional.empty() : Optional.of("it must take exactly one record");
    }

    /** The {@code T} of a reduce step's {@code Iterable<T>} or {@code List<T>}. */
    static Optional<TypeMirror> groupElement(Step reduce) {
        return groupIs(reduce, Iterable.class) || groupIs(reduce, List.class)
                ? elementOf((DeclaredType) reduce.parameters().get(1).asType())
                : Optional.empty();
    }

    static boolean groupIs(Step reduce, Class<?> container) {
        return TypeName.get(reduce.parameters().get(1).asType()) instanceof ParameterizedTypeName group
                && group.rawType().equals(ClassName.get(container));
    }

    private static Optional<TypeMirror> elementOf(DeclaredType container) {
        return container.getTypeArguments().stream()
                .findFirst()
                .map(argument -> argument.getKind() == TypeKind.WILDCARD
                        ? ((WildcardType) argument).getExtendsBound()
                        : argument);
    }

    private boolean isRecord(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                && context.types().asElement(type).getKind() == ElementKind.RECORD;
    }
}
