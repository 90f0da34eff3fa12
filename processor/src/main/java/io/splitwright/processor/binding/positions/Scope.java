package io.splitwright.processor.binding.positions;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.binding.Coders;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.model.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The fields and helper methods that the parts of one generated reader or writer ask for. */
public final class Scope {
    private final Members members;
    private final NameAllocator names = new NameAllocator();
    private final Map<CodeBlock, FieldSpec> columns = new LinkedHashMap<>();
    private final Set<FieldSpec> keepers = new LinkedHashSet<>();
    private final List<MethodSpec> methods = new ArrayList<>();
    private final ClassName cursor;
    private final boolean reads;

    private Scope(Coders coders, ClassName cursor, boolean reads) {
        this.members = coders.members().nested();
        this.cursor = cursor;
        this.reads = reads;
        Stream.of("readFileHeader", "measureFileHeader", "putFileHeader").forEach(names::newName);
    }

    /** Takes the type of {@code in}. */
    public static Scope reading(Coders coders, ClassName cursor) {
        return new Scope(coders, cursor, true);
    }

    /** Takes the type of {@code out}. */
    public static Scope writing(Coders coders, ClassName cursor) {
        return new Scope(coders, cursor, false);
    }

    public Members members() {
        return members;
    }

    public ClassName cursor() {
        return cursor;
    }

    /** Begins a helper, such as {@code readDays} for "read" and "days". */
    public MethodSpec.Builder method(String verb, String subject) {
        String name = verb + Character.toUpperCase(subject.charAt(0)) + subject.substring(1);
        return MethodSpec.methodBuilder(names.newName(name)).addModifiers(Modifier.PRIVATE);
    }

    /** Adds a helper, and gives the call of it. */
    public CodeBlock call(MethodSpec.Builder helper, CodeBlock arguments) {
        MethodSpec method = helper.build();
        methods.add(0, method);
        return CodeBlock.of("$N($L)", method, arguments);
    }

    /** The value itself if its type is primitive, or else the expression that refuses null. */
    public CodeBlock required(String path, TypeName type, CodeBlock value) {
        return type.isPrimitive() ? value : CodeBlock.of("out.required($L, $L)", Code.string(path), value);
    }

    /** The statement that has a constant of the runtime write a value, which must not be null. */
    public CodeBlock writeBy(CodeBlock field, Spot spot, CodeBlock value) {
        return CodeBlock.of(
                "$L.write($L, out);\n", field, required(spot.path(), spot.type().name(), value));
    }

    /** The field that holds the reader or the writer of a column. */
    CodeBlock column(String name, CodeBlock column) {
        ClassName type = Names.runtime("format.binding.positions", reads ? "ColumnReader" : "ColumnWriter");
        return CodeBlock.of(
                "$N",
                columns.computeIfAbsent(
                        column,
                        unused -> FieldSpec.builder(
                                        type, names.newName(name + "Column"), Modifier.PRIVATE, Modifier.FINAL)
                                .initializer("column($L)", column)
                                .build()));
    }

    /** Declares the field that keeps a component for the records inside the one that holds it. */
    String keeper(TypeName type, String name) {
        keepers.add(FieldSpec.builder(type, name, Modifier.PRIVATE).build());
        return name;
    }

    /** Adds {@code overrides}, and all that they have asked for. */
    public TypeSpec.Builder addTo(TypeSpec.Builder type, List<MethodSpec> overrides) {
        return members.addTo(type)
                .addFields(columns.values())
                .addFields(keepers)
                .addMethods(overrides)
                .addMethods(methods);
    }
}
