package io.splitwright.processor.layout.splittable;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.FormatClasses;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/** The generated code that is the same in every splittable layout. */
public final class SplittableClasses {
    public static final ClassName WINDOW = Names.runtime("frame", "Window");
    public static final ClassName RECORD_BUFFER = Names.runtime("frame", "RecordBuffer");

    private static final String OPTIONS = "OPTIONS";
    private static final Pattern BY_EXTENSION = Pattern.compile("\\*\\.\\{?([A-Za-z0-9]+)(?:[,.*}].*)?");

    private SplittableClasses() {}

    /** The input format. It holds the options, which {@link #options} names. */
    public static TypeSpec.Builder inputFormat(FormatClasses classes, FileShape shape) {
        Members members = new Members();
        FieldSpec options = FieldSpec.builder(FileShape.OPTIONS, OPTIONS, Modifier.STATIC, Modifier.FINAL)
                .initializer(shape.options(members))
                .build();
        return members.addTo(classes.inputFormat(
                        Names.runtime("splittable", "SplittableInputFormat"), CodeBlock.of(OPTIONS)))
                .addField(options);
    }

    /** The {@code FrameOptions}, for a reader or a writer to pass to its base class. */
    public static CodeBlock options(Declaration record) {
        return CodeBlock.of("$T.$L", Names.generated(record.name(), "InputFormat"), OPTIONS);
    }

    /** The output format, whose part files end in {@code extension}. */
    public static TypeSpec.Builder outputFormat(FormatClasses classes, String extension) {
        TypeSpec.Builder format = classes.outputFormat(Names.runtime("splittable", "SplittableOutputFormat"));
        return extension.isEmpty()
                ? format
                : format.addMethod(Code.override("extension")
                        .returns(String.class)
                        .addStatement("return $L", Code.string(extension))
                        .build());
    }

    /** The first extension that {@code include} asks for, so that a format lists what it wrote; or else the usual. */
    public static String extension(Attributes annotation, String usual) {
        return annotation.list("include", String.class).stream()
                .map(BY_EXTENSION::matcher)
                .filter(Matcher::matches)
                .map(match -> "." + match.group(1))
                .findFirst()
                .orElse(usual);
    }

    /** Begins a reader's {@code decode(Window in)}. */
    public static MethodSpec.Builder decode(Declaration record) {
        return Code.override("decode").returns(record.name()).addParameter(WINDOW, "in");
    }

    /** The constructor call, within a reader. {@code stored} gives the value of a field or of the content. */
    public static CodeBlock construct(Declaration record, Function<Component, CodeBlock> stored) {
        List<CodeBlock> arguments = record.components().stream()
                .map(component -> switch (component.role()) {
                    case FILE_PATH -> CodeBlock.of("filePath()");
                    case FILE_SIZE -> CodeBlock.of("fileSize()");
                    case MODIFIED_AT -> CodeBlock.of("modifiedAt()");
                    case OFFSET -> CodeBlock.of("offset()");
                    case CONTENT, FIELD -> stored.apply(component);
                })
                .toList();
        return CodeBlock.of("new $T($L)", record.name(), Code.arguments(arguments));
    }
}
