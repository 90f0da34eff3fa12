package io.splitwright.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;

/** A class that generated code creates, such as a codec, a converter or a job's steps. */
public record Plugin(ClassName type, Takes takes) {
    private static final ClassName HADOOP_SETTINGS = Names.runtime("hadoop", "HadoopSettings");

    /** What its constructor takes. */
    public enum Takes {
        NOTHING,
        SETTINGS,
        CONFIGURATION,
        /** Under Hadoop a {@code Configuration}, and elsewhere nothing, so that it runs where there is no Hadoop. */
        CONFIGURATION_OR_NOTHING
    }

    /** The constructor call, given the expression of the {@code Settings}. */
    public CodeBlock create(String settings) {
        CodeBlock configured = CodeBlock.of("new $T($T.configuration($L))", type, HADOOP_SETTINGS, settings);
        return switch (takes) {
            case NOTHING -> CodeBlock.of("new $T()", type);
            case SETTINGS -> CodeBlock.of("new $T($L)", type, settings);
            case CONFIGURATION -> configured;
            case CONFIGURATION_OR_NOTHING ->
                CodeBlock.of("$L instanceof $T ? $L : new $T()", settings, HADOOP_SETTINGS, configured, type);
        };
    }
}
