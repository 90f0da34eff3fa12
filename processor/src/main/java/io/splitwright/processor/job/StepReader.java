package io.splitwright.processor.job;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import io.splitwright.annotations.CombineStep;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.read.Context;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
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
import org.jspecify.annotations.Nullable;

/** Finds a job's steps, and checks the shape of each. */
final class StepReader {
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

    /** The steps of this kind that are well formed. */
    List<Step> read(Class<? extends Annotation> kind) {
        List<Step> steps = new ArrayList<>();
        for (ExecutableElement method : marked(kind)) {
            Step step = describe(method, kind == MapStep.class || kind == ReduceStep.class);
            fault(step, kind, steps).ifPresentOrElse(why -> refuse(step, kind, why), () -> steps.add(step));
        }
        return steps;
    }

    void refuse(Step step, Class<? extends Annotation> kind, String why) {
        context.error(step.site(), Problem.BAD_STEP, step.name(), "@" + kind.getSimpleName(), why);
    }

    private Step describe(ExecutableElement method, boolean mayGiveSeveral) {
        method.getParameters().forEach(parameter -> context.resolve(parameter.asType(), Site.of(parameter)));
        TypeMirror returned = method.getReturnType();
        context.resolve(returned, Site.of(method));
        List<? extends VariableElement> own = method.getParameters().stream()
                .filter(parameter -> !Step.isContext(parameter) && !Step.isOutput(parameter))
                .toList();
        if (mayGiveSeveral && !isRecord(returned)) {
            for (Map.Entry<ClassName, Step.Yield> container : CONTAINERS.entrySet()) {
                Optional<TypeMirror> element = context.asSupertype(returned, container.getKey(), Site.of(method))
                        .flatMap(StepReader::elementOf);
                if (element.isPresent()) {
                    return new Step(method, own, container.getValue(), element.get());
                }
            }
        }
        return new Step(
                method, own, returned.getKind() == TypeKind.VOID ? Step.Yield.NOTHING : Step.Yield.ONE, returned);
    }

    private Optional<String> fault(Step step, Class<? extends Annotation> kind, List<Step> earlier) {
        ExecutableElement method = step.method();
        boolean mayGiveNothing = kind == MapStep.class || kind == ReduceStep.class;
        String why = null;
        if (method.getModifiers().contains(Modifier.PRIVATE)) {
            why = "it is private";
        } else if (!method.getTypeParameters().isEmpty()) {
            why = "it has type parameters";
        } else if (!step.gives() && (!mayGiveNothing || step.outputs().isEmpty())) {
            why = mayGiveNothing ? "it returns nothing, and has no Output to write to" : "it returns nothing";
        } else if (kind == CombineStep.class) {
            why = faultOfCombining(step);
        } else if (kind == ReduceStep.class) {
            why = step.parameters().size() < 2 ? "it must take the key, then the group" : null;
        } else if (step.parameters().size() != 1) {
            why = "it must take exactly one record";
        } else if (kind == MapStep.class && earlier.stream().map(Step::name).anyMatch(step.name()::equals)) {
            why = "another has the same name, and each input is known by the name of its step";
        }
        return Optional.ofNullable(why);
    }

    private static @Nullable String faultOfCombining(Step step) {
        if (step.parameters().size() < step.method().getParameters().size()) {
            return "what it is called with depends on how the input is cut, so it cannot take a StepContext or an Output";
        }
        boolean joinsTwo = step.parameters().size() == 2
                && step.parameters().stream()
                        .allMatch(each -> TypeName.get(each.asType()).box().equals(step.resultName()));
        return joinsTwo ? null : "it must take two values of the type that it returns";
    }

    /** The type argument of a container, or its upper bound. */
    static Optional<TypeMirror> elementOf(DeclaredType container) {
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
