package io.splitwright.processor.binding.cells;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import io.splitwright.annotations.Column;
import io.splitwright.processor.binding.text.TextValue;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.emit.TagSwitch;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.model.Tagged;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.TagSource;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * A component of a sealed type, whose record an earlier cell chooses. Its records share some columns: under a header one for
 * each of their components' names, and else as many as the largest has components.
 *
 * @param columns stand-ins for those columns, as optional text
 */
record CellChoice(Component component, Component source, List<Component> columns, List<Option> options) {
    private static final FieldType TEXT = new FieldType.OptionalOf(
            ParameterizedTypeName.get(Optional.class, String.class),
            new FieldType.Plain(ClassName.get(String.class), Scalar.STRING));

    /** One of the records, with its components by their column, in the order of its declaration. */
    record Option(ClassName type, List<String> tags, Map<Component, Field> fields) {}

    record Field(Component component, TextValue value) {}

    /** None if a problem was reported. */
    static Optional<CellChoice> read(
            Component component, FieldType.Sealed type, List<Component> earlier, boolean header, Context context) {
        Optional<TagSource> found = TagSource.find(component, type, earlier, context);
        component
                .annotation(Column.class)
                .ifPresent(column -> context.error(
                        column.site(),
                        Problem.MISPLACED_ANNOTATION,
                        column.label(),
                        component.name(),
                        "it has several columns"));
        return found.map(source -> {
            Map<String, Component> columns = new LinkedHashMap<>();
            List<Option> options = new ArrayList<>();
            for (Tagged variant : source.read(type)) {
                Map<Component, Field> fields = new LinkedHashMap<>();
                for (Component field : variant.record().components()) {
                    refuseOthers(field, header, context);
                    String name = header ? Table.name(field) : component.name() + (fields.size() + 1);
                    Field other = fields.put(
                            columns.computeIfAbsent(
                                    name, unused -> new Component(name, Role.FIELD, TEXT, false, component.element())),
                            new Field(field, TextValue.read(field, context)));
                    if (other != null) {
                        context.error(field.site(), Problem.DUPLICATE_COLUMN, other.component.name(), field.name());
                    }
                }
                options.add(new Option(variant.record().name(), source.tagsOf(variant), fields));
            }
            return new CellChoice(component, source.component(), List.copyOf(columns.values()), options);
        });
    }

    /** Widths and the like are left alone, since the type may serve another layout too. */
    private static void refuseOthers(Component field, boolean header, Context context) {
        Attributes.allOn(field.element()).stream()
                .filter(each -> each.is(Column.class) || Role.givenBy(each).isPresent())
                .filter(each -> !(header
                        && each.is(Column.class)
                        && Stream.of("index", "occurrence", "mayBeMissing", "nullText")
                                .noneMatch(each::isSet)))
                .forEach(each -> context.error(
                        each.site(),
                        Problem.MISPLACED_ANNOTATION,
                        each.label(),
                        field.name(),
                        "in a record that a tag chooses, a cell can have only a name, a pattern or a converter"));
    }

    /** The decoder's method that gives the component from a {@code row}. */
    MethodSpec reader(Table table, ClassName row, Members members) {
        CodeBlock tag = table.cells().get(table.indexOf(source)).value().parse(cell(table, source), members);
        return MethodSpec.methodBuilder(readerName())
                .addModifiers(Modifier.PRIVATE)
                .returns(component.type().name())
                .addParameter(row, "row")
                .addCode(TagSwitch.of(CodeBlock.of("$L.choose($L)", constant(members), tag), options, option -> {
                    CodeBlock.Builder code = CodeBlock.builder();
                    columns.stream()
                            .filter(column -> !option.fields.containsKey(column))
                            .forEach(column ->
                                    code.addStatement("$L.requireUnused($L)", constant(members), cell(table, column)));
                    return code.addStatement(
                                    "return new $T($L)",
                                    option.type,
                                    Code.arguments(option.fields.entrySet().stream()
                                            .map(each ->
                                                    each.getValue().value.parse(cell(table, each.getKey()), members))
                                            .toList()))
                            .build();
                }))
                .build();
    }

    String readerName() {
        return component.name() + "Of";
    }

    /** The statements that print all of its columns. */
    CodeBlock print(Members members) {
        return TagSwitch.of(CodeBlock.of("$L.choose($L)", constant(members), source.on("record")), options, option -> {
            CodeBlock.Builder code = CodeBlock.builder()
                    .addStatement(
                            "$1T chosen = $2L.require($1T.class, $3L)",
                            option.type,
                            constant(members),
                            component.on("record"));
            for (Component column : columns) {
                Field field = option.fields.get(column);
                code.add(
                        field == null
                                ? CodeBlock.of("row.next().printAbsent();\n")
                                : field.value.print(CodeBlock.of("row.next()"), field.component.on("chosen"), members));
            }
            return code.build();
        });
    }

    private static CodeBlock cell(Table table, Component column) {
        return CodeBlock.of("row.cell($L)", table.indexOf(column));
    }

    private CodeBlock constant(Members members) {
        return TagSwitch.constant(
                component.name(),
                component.name(),
                source,
                options.stream().map(Option::tags).toList(),
                members);
    }
}
