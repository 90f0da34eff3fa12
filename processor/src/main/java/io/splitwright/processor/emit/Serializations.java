package io.splitwright.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Emits a Hadoop serialization: a method for each record type within it, which builds that type's wire. */
public final class Serializations {
    private static final ClassName WIRE = shuffle("Wire");
    private static final ClassName WIRES = shuffle("Wires");

    private final NameAllocator names = new NameAllocator();
    private final Map<ClassName, String> methodNames = new HashMap<>();
    private final List<MethodSpec> methods = new ArrayList<>();

    private Serializations() {}

    static TypeSpec ofRecord(ClassName name, Declaration record) {
        Serializations wires = new Serializations();
        wires.methodNames.put(record.name(), "wire");
        MethodSpec wire = wires.recordWire(Code.override("wire"), record.name(), record.components());
        return wires.finish(
                name,
                ParameterizedTypeName.get(shuffle("RecordSerialization"), record.name()),
                Code.constructor(CodeBlock.of("$T.class", record.name())),
                wire);
    }

    /** For a key or a value that is no record, and crosses the shuffle inside a {@code carrier}. */
    public static TypeSpec ofPlain(ClassName name, ClassName carrier, FieldType type) {
        Serializations wires = new Serializations();
        MethodSpec carried = signature(Code.override("carried"), type.name())
                .addStatement("return $L", wires.wire(type))
                .build();
        return wires.finish(
                name,
                ParameterizedTypeName.get(
                        carrier.nestedClass("Carrier"), type.name().box()),
                Code.constructor(),
                carried);
    }

    private TypeSpec finish(ClassName name, TypeName base, MethodSpec constructor, MethodSpec wire) {
        return Code.finalClass(name)
                .addJavadoc("Hadoop creates this by name, on both sides of the shuffle.\n")
                .addModifiers(Modifier.STATIC)
                .superclass(base)
                .addMethod(constructor)
                .addMethod(wire)
                .addMethods(methods)
                .build();
    }

    private MethodSpec recordWire(MethodSpec.Builder method, ClassName record, List<Component> components) {
        signature(method, record);
        CodeBlock.Builder writes = CodeBlock.builder();
        List<CodeBlock> reads = new ArrayList<>();
        for (Component component : components) {
            FieldType type = component.type();
            if (type instanceof FieldType.Plain && type.name().isPrimitive()) {
                String primitive = type.name().toString();
                String suffix = Character.toUpperCase(primitive.charAt(0)) + primitive.substring(1);
                writes.add("out.write$L($L);\n", suffix, component.on("record"));
                reads.add(CodeBlock.of("in.read$L()", suffix));
                continue;
            }
            CodeBlock wire = wire(type);
            if (!(type instanceof FieldType.Plain)) {
                method.addStatement("$T $LWire = $L", wireOf(type.name()), component.name(), wire);
                wire = CodeBlock.of("$LWire", component.name());
            }
            writes.add("$L.write($L, out);\n", wire, component.on("record"));
            reads.add(CodeBlock.of("$L.read(in)", wire));
        }
        return method.addCode("return $T.of($>$>\n(record, out) -> {\n$>$L$<},\n", WIRE, writes.build())
                .addCode("in -> new $T($>$>$L$<$<));$<$<\n", record, Code.arguments(reads))
                .build();
    }

    private CodeBlock wire(FieldType type) {
        if (type instanceof FieldType.Plain plain) {
            return CodeBlock.of("$T.$L", plain.scalar().isTime() ? shuffle("TimeWires") : WIRES, plain.scalar());
        } else if (type instanceof FieldType.Enumerated) {
            return CodeBlock.of("$T.enumOf($T.values())", WIRES, type.name());
        } else if (type instanceof FieldType.Converted converted) {
            return CodeBlock.of("$T.converted($L)", WIRES, converted.converter().create());
        } else if (type instanceof FieldType.Encoded encoded) {
            return CodeBlock.of("$T.encoded($L)", WIRES, encoded.codec().create());
        } else if (type instanceof FieldType.Streamed) {
            return CodeBlock.of("$T.encoded(new $T(conf))", WIRES, Names.runtime("wholefile", "FileContentCodec"));
        } else if (type instanceof FieldType.OptionalOf optional) {
            return CodeBlock.of("$T.optionalOf($L)", WIRES, wire(optional.element()));
        } else if (type instanceof FieldType.ListOf list) {
            return CodeBlock.of("$T.listOf($L)", WIRES, wire(list.element()));
        } else if (type instanceof FieldType.ArrayOf array) {
            return CodeBlock.of("$T.arrayOf($T.class, $L)", WIRES, type.name(), wire(array.element()));
        } else if (type instanceof FieldType.Nested nested) {
            return CodeBlock.of("$L(conf)", methodFor(nested));
        } else if (type instanceof FieldType.Recursive recursive) {
            return CodeBlock.of("$T.lazy(() -> $L(conf))", WIRES, methodNames.get(recursive.name()));
        }
        throw new IllegalArgumentException("no wire for " + type.name());
    }

    private String methodFor(FieldType.Nested nested) {
        String name = methodNames.get(nested.name());
        if (name == null) {
            name = names.newName("wireOf" + nested.name().simpleName());
            methodNames.put(nested.name(), name);
            MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE);
            methods.add(recordWire(method, nested.name(), nested.components()));
        }
        return name;
    }

    private static MethodSpec.Builder signature(MethodSpec.Builder method, TypeName type) {
        return method.returns(wireOf(type)).addParameter(Names.CONFIGURATION, "conf");
    }

    private static TypeName wireOf(TypeName type) {
        return ParameterizedTypeName.get(WIRE, type.box());
    }

    private static ClassName shuffle(String name) {
        return Names.runtime("shuffle", name);
    }
}
