package io.splitwright.processor.job;

import com.palantir.javapoet.TypeName;
import io.splitwright.processor.diagnostic.Site;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/**
 * One step of a job.
 *
 * @param parameters the types that it takes, without a last {@code StepContext}
 * @param result the type of each thing that it gives
 */
record Step(
        ExecutableElement method,
        List<? extends VariableElement> parameters,
        boolean takesContext,
        Yield yield,
        TypeMirror result) {

    /** How a step gives its results. Each has a method of that name in the runtime's {@code Results}. */
    enum Yield {
        ONE,
        OPTIONAL,
        STREAM,
        ITERABLE
    }

    String name() {
        return method.getSimpleName().toString();
    }

    boolean isStatic() {
        return method.getModifiers().contains(Modifier.STATIC);
    }

    TypeName resultName() {
        return TypeName.get(result).box();
    }

    Site site() {
        return Site.of(method);
    }
}
