package io.splitwright.processor.job;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.model.Names;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/**
 * One step of a job.
 *
 * @param parameters those that it takes from other steps: no {@code StepContext} and no {@code Output}
 * @param result the type of each thing that it gives
 */
record Step(ExecutableElement method, List<? extends VariableElement> parameters, Yield yield, TypeMirror result) {
    private static final ClassName OUTPUT = Names.runtime("Output");

    /** How a step gives its results. But for the first, each has a method of that name in the runtime's run. */
    enum Yield {
        NOTHING,
        ONE,
        OPTIONAL,
        STREAM,
        ITERABLE
    }

    static boolean isContext(VariableElement parameter) {
        return TypeName.get(parameter.asType()).equals(Names.runtime("StepContext"));
    }

    static boolean isOutput(VariableElement parameter) {
        TypeName type = TypeName.get(parameter.asType());
        return OUTPUT.equals(type instanceof ParameterizedTypeName generic ? generic.rawType() : type);
    }

    List<? extends VariableElement> outputs() {
        return method.getParameters().stream().filter(Step::isOutput).toList();
    }

    /** The first parameter: the record, the mapped value or the key. */
    VariableElement subject() {
        return parameters.get(0);
    }

    /** Generated code passes the subject as this type, so that no overload is called in place of the step. */
    TypeName subjectName() {
        return TypeName.get(subject().asType()).box();
    }

    boolean gives() {
        return yield != Yield.NOTHING;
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
