package io.splitwright.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;

/** A class that generated code creates, such as a codec, a converter or a job's steps. */
public record Plugin(ClassName type, boolean takesConfiguration) {
    /** The constructor call, where a {@code Configuration} named {@code conf} is in scope. */
    public CodeBlock create() {
        return CodeBlock.of("new $T($L)", type, takesConfiguration ? "conf" : "");
    }
}
