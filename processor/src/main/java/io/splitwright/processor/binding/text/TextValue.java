package io.splitwright.processor.binding.text;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Precision;
import io.splitwright.processor.read.Context;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One value that is stored as text: the code that parses it from a {@code TextField}, and prints it to a {@code
 * FieldPrinter}. A layout that uses it lists {@code DatePattern} and {@code ConvertedBy} as component annotations.
 */
public final class TextValue {
    private final String name;
    private final FieldType type;
    private final boolean optional;
    private final boolean nullable;
    /** The spelling of a time or of bytes, where it is not the usual one; or the digits of a decimal. */
    private final Optional<CodeBlock> pattern;

    private TextValue(String name, FieldType type, boolean optional, boolean nullable, Optional<CodeBlock> pattern) {
        this.name = name;
        this.type = type;
        this.optional = optional;
        this.nullable = nullable && !optional && !type.name().isPrimitive();
        this.pattern = pattern;
    }

    /** Reads a component, and reports a type that cannot be one field of text, or a bad date pattern. */
    public static TextValue read(Component component, Context context) {
        return read(component, component.type(), component.nullable(), context);
    }

    /** The same for a part of a component, such as the element of a list. */
    public static TextValue read(Component component, FieldType declared, boolean nullable, Context context) {
        FieldType type = declared instanceof FieldType.OptionalOf optional ? optional.element() : declared;
        boolean isSingle = type instanceof FieldType.Plain
                || type instanceof FieldType.Enumerated
                || type instanceof FieldType.Converted;
        if (!isSingle && !(type instanceof FieldType.Unsupported)) {
            context.error(
                    component.site(),
                    Problem.NO_CONVERTER,
                    component.name(),
                    declared.name(),
                    "is not one field of text");
        }
        Optional<CodeBlock> pattern = DatePatterns.read(component, type, context)
                .or(() -> Precision.declaredOn(component)
                        .map(digits -> CodeBlock.of(
                                "new $T($L, $L)", runtime("DeclaredDigits"), digits.digits(), digits.scale())));
        return new TextValue(component.name(), type, declared instanceof FieldType.OptionalOf, nullable, pattern);
    }

    /** Has bytes spelled by a constant of the runtime's {@code ByteSpelling}. */
    public TextValue spellingBytes(String spelling) {
        return new TextValue(
                name, type, optional, nullable, Optional.of(CodeBlock.of("$T.$L", runtime("ByteSpelling"), spelling)));
    }

    public boolean isString() {
        return type.is(Scalar.STRING);
    }

    /** The end of the name of the {@code Projection}'s method for it, if it has one of its own. */
    public Optional<String> narrowKind() {
        return isString()
                ? Optional.of("Text")
                : Stream.of(Scalar.INT, Scalar.LONG, Scalar.DOUBLE)
                        .filter(type::is)
                        .map(Scalar::methodSuffix)
                        .findFirst();
    }

    public boolean isBytes() {
        return type.is(Scalar.BYTES);
    }

    /** Whether it is an {@code Optional} or {@code @Nullable}. */
    public boolean mayBeAbsent() {
        return optional || nullable;
    }

    /** Whether it is a string, a character or bytes, so that spaces are a value and quotes make it present. */
    public boolean isText() {
        return type.is(Scalar.STRING) || type.is(Scalar.CHAR) || type.is(Scalar.BYTES);
    }

    /** The expression of the value. It may repeat {@code field}, an expression that gives the {@code TextField}. */
    public CodeBlock parse(CodeBlock field, Members members) {
        CodeBlock value =
                CodeBlock.of("$L.$L($L)", field, parser(), helper(members).orElse(CodeBlock.of("")));
        CodeBlock absent = CodeBlock.of("$L.$L()", field, isText() ? "isAbsentText" : "isAbsent");
        if (optional) {
            return CodeBlock.of("$1L ? $2T.empty() : $2T.of($3L)", absent, Optional.class, value);
        }
        return nullable ? CodeBlock.of("$L ? null : $L", absent, value) : value;
    }

    /**
     * The statements that print {@code value}, an expression that they may repeat. They evaluate {@code printer}, which
     * begins a field and gives the {@code FieldPrinter}, exactly once.
     */
    public CodeBlock print(CodeBlock printer, CodeBlock value, Members members) {
        CodeBlock.Builder code = CodeBlock.builder();
        if (mayBeAbsent()) {
            code.beginControlFlow(optional ? "if ($L.isPresent())" : "if ($L != null)", value);
        }
        CodeBlock present = optional ? CodeBlock.of("$L.get()", value) : value;
        if (!mayBeAbsent() && type instanceof FieldType.Plain && type.name().isBoxedPrimitive()) {
            present = CodeBlock.of("$T.present($L)", runtime("FieldPrinter"), value);
        }
        code.addStatement(
                "$L.print($L$L)",
                printer,
                present,
                helper(members).map(helper -> CodeBlock.of(", $L", helper)).orElse(CodeBlock.of("")));
        if (mayBeAbsent()) {
            code.nextControlFlow("else")
                    .addStatement("$L.printAbsent()", printer)
                    .endControlFlow();
        }
        return code.build();
    }

    /** The expression of its {@code TextType}. That of a converted value cannot refuse a field. */
    public CodeBlock type(Members members) {
        ClassName textType = runtime("TextType");
        CodeBlock present;
        if (type instanceof FieldType.Plain plain && !plain.scalar().isTime() && pattern.isEmpty()) {
            present = CodeBlock.of("$T.$L", textType, plain.scalar());
        } else if (type instanceof FieldType.Converted) {
            present = CodeBlock.of("$T.CONVERTED", textType);
        } else {
            present = CodeBlock.of("$T.of($L)", textType, helper(members).orElseThrow());
        }
        return mayBeAbsent() ? CodeBlock.of("$L.orAbsent()", present) : present;
    }

    /** The field that holds its converter, if it has one. */
    public Optional<CodeBlock> converter(Members members) {
        return type instanceof FieldType.Converted ? helper(members) : Optional.empty();
    }

    /** Whether it can have a fraction, and so a decimal mark. */
    public boolean hasFraction() {
        return type.is(Scalar.FLOAT) || type.is(Scalar.DOUBLE) || type.is(Scalar.BIG_DECIMAL);
    }

    private String parser() {
        if (!(type instanceof FieldType.Plain plain)) {
            return type instanceof FieldType.Enumerated ? "toEnum" : "convert";
        }
        return plain.scalar().isTime()
                ? "toTime"
                : plain.is(Scalar.STRING) ? "toText" : "to" + plain.scalar().methodSuffix();
    }

    /** What both parsing and printing take besides the value, if anything. */
    private Optional<CodeBlock> helper(Members members) {
        if (type instanceof FieldType.Converted converted) {
            return Optional.of(members.plugin(name + "Converter", converted.converter()));
        }
        if (type instanceof FieldType.Enumerated) {
            CodeBlock names = CodeBlock.of("$T.of($T.values())", runtime("EnumNames"), type.name());
            return Optional.of(constant("EnumNames", "Names", names, members));
        }
        if (type instanceof FieldType.Plain plain && plain.scalar().isTime()) {
            return Optional.of(pattern.map(spelling -> constant("TimeSpelling", "Pattern", spelling, members))
                    .orElse(CodeBlock.of(
                            "$T.$L", runtime("TimeSpelling"), plain.scalar().name())));
        }
        return type.is(Scalar.BIG_DECIMAL)
                ? pattern.map(digits -> members.constant(runtime("DeclaredDigits"), name + "Digits", digits))
                : pattern;
    }

    private CodeBlock constant(String runtimeClass, String suffix, CodeBlock initializer, Members members) {
        return members.constant(
                ParameterizedTypeName.get(runtime(runtimeClass), type.name()), name + suffix, initializer);
    }

    static ClassName runtime(String name) {
        return Names.runtime("format.text", name);
    }
}
