package io.splitwright.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Precision;
import io.splitwright.processor.model.Role;
import io.splitwright.runtime.format.schema.Scalar;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** Emits schemas: a static method for each record type, which the class that asked for them then takes in. */
final class Schemas {
    private static final ClassName SCHEMA = schema("RecordSchema");
    static final ClassName LOGICAL = schema("LogicalType");

    private final NameAllocator names = new NameAllocator();
    private final Map<ClassName, String> methodNames = new HashMap<>();
    private final List<MethodSpec> methods = new ArrayList<>();
    private final Function<Component, Optional<Precision>> digits;

    /** Takes what the layout says of a decimal component's digits. */
    Schemas(Function<Component, Optional<Precision>> digits) {
        this.digits = digits;
    }

    static TypeName of(ClassName record) {
        return ParameterizedTypeName.get(SCHEMA, record);
    }

    List<MethodSpec> methods() {
        return methods;
    }

    /** The name of the method that gives a declaration's schema. */
    String methodFor(Declaration type) {
        return type.variants().isEmpty()
                ? methodFor(type.name(), type.components())
                : methodForSealed(type.name(), type.variants());
    }

    private String methodForSealed(ClassName sealed, List<Declaration> variants) {
        String known = methodNames.get(sealed);
        if (known != null) {
            return known;
        }
        String name = names.newName("schemaOf" + sealed.simpleName());
        methodNames.put(sealed, name);
        List<CodeBlock> calls = variants.stream()
                .map(variant -> CodeBlock.of(
                        "variant($L, $L())",
                        Code.string(fieldName(variant.name().simpleName())),
                        methodFor(variant)))
                .toList();
        methods.add(
                0,
                MethodSpec.methodBuilder(name)
                        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                        .returns(of(sealed))
                        .addCode(
                                "return $L;\n",
                                Code.chain(CodeBlock.of("$T.ofVariants($T.class)", SCHEMA, sealed), calls))
                        .build());
        return name;
    }

    private static String fieldName(String type) {
        return Character.toLowerCase(type.charAt(0)) + type.substring(1);
    }

    private String methodFor(ClassName record, List<Component> components) {
        String known = methodNames.get(record);
        if (known != null) {
            return known;
        }
        String name = names.newName("schemaOf" + record.simpleName());
        methodNames.put(record, name);
        List<CodeBlock> arguments = new ArrayList<>();
        List<CodeBlock> fields = new ArrayList<>();
        for (Component component : components) {
            TypeName type = component.type().name();
            arguments.add(CodeBlock.of(
                    "$Lvalues[$L]",
                    type.equals(ClassName.OBJECT) ? "" : CodeBlock.of("($T) ", type),
                    arguments.size()));
            fields.add(CodeBlock.of(
                    "$L($L, $L, $T::$L)",
                    type.isPrimitive() ? "primitive" : component.nullable() ? "nullable" : "required",
                    Code.string(component.name()),
                    logicalType(
                            component.type(),
                            Precision.declaredOn(component).or(() -> digits.apply(component)),
                            component.role()),
                    record,
                    component.name()));
        }
        CodeBlock start = CodeBlock.of(
                "$1T.of($2T.class, values -> new $2T($>$>$>$>$3L$<$<$<$<))", SCHEMA, record, Code.arguments(arguments));
        MethodSpec.Builder method = MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(of(record))
                .addCode("return $L;\n", Code.chain(start, fields));
        if (components.stream().anyMatch(each -> each.type().name().toString().contains("<"))) {
            method.addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                    .addMember("value", "$S", "unchecked")
                    .build());
        }
        methods.add(0, method.build());
        return name;
    }

    CodeBlock logicalType(FieldType type, Optional<Precision> bound, Role role) {
        if (type instanceof FieldType.Plain plain) {
            CodeBlock scalar = CodeBlock.of("$T.$L", schema("Scalar"), plain.scalar());
            return bound.filter(unused -> plain.is(Scalar.BIG_DECIMAL) || plain.is(Scalar.BIG_INTEGER))
                    .map(each -> kind("Decimal", "$L, $L, $L", scalar, each.digits(), each.scale()))
                    .orElse(scalar);
        } else if (type instanceof FieldType.Enumerated) {
            return kind("Enumerated", "$T.class", type.name());
        } else if (type instanceof FieldType.Converted converted) {
            return kind(
                    "Converted",
                    "settings -> $L, $L",
                    converted.converter().create("settings"),
                    erased(type.name()).equals(TypeName.get(BigDecimal.class)));
        } else if (type instanceof FieldType.Encoded encoded) {
            return kind(
                    "Coded",
                    "$T.class, settings -> $L$L",
                    erased(type.name()),
                    encoded.codec().create("settings"),
                    encoded.parts()
                            .map(parts -> CodeBlock.of(
                                    ", $T.of($L)", Optional.class, logicalType(parts, Optional.empty(), Role.FIELD)))
                            .orElse(CodeBlock.of("")));
        } else if (type instanceof FieldType.Streamed) {
            return kind("Streamed", "");
        } else if (type instanceof FieldType.OptionalOf optional) {
            return kind("OptionalOf", "$L", logicalType(optional.element(), bound, role));
        } else if (type instanceof FieldType.ListOf list) {
            return kind("ListOf", "$L", logicalType(list.element(), bound, role));
        } else if (type instanceof FieldType.ArrayOf array) {
            return kind("ArrayOf", "$T.class, $L", type.name(), logicalType(array.element(), bound, role));
        } else if (type.isRecord() && role == Role.CONTENT) {
            return CodeBlock.of("$T.FORMAT.schema()", Names.generated((ClassName) type.name(), "Files"));
        } else if (type instanceof FieldType.Nested nested) {
            return CodeBlock.of("$L()", methodFor(nested.name(), nested.components()));
        } else if (type instanceof FieldType.Sealed sealed) {
            return CodeBlock.of("$L()", methodForSealed(sealed.name(), sealed.variants()));
        } else if (type instanceof FieldType.Recursive recursive) {
            return kind("Recursive", "() -> $L()", Objects.requireNonNull(methodNames.get(recursive.name())));
        }
        throw new IllegalArgumentException("no schema for " + type.name());
    }

    private static TypeName erased(TypeName type) {
        if (type instanceof ArrayTypeName array) {
            return ArrayTypeName.of(erased(array.componentType()));
        }
        return type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
    }

    private static CodeBlock kind(String name, String format, Object... arguments) {
        return CodeBlock.of("new $T($L)", LOGICAL.nestedClass(name), CodeBlock.of(format, arguments));
    }

    private static ClassName schema(String name) {
        return Names.runtime("format.schema", name);
    }
}
