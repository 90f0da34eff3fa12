package io.splitwright.processor.binding.cells;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import io.splitwright.processor.binding.Binding;
import io.splitwright.processor.binding.Coders;
import io.splitwright.processor.binding.Projections;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The cells of a row.
 *
 * @param dialect gives the constant that holds the runtime's {@code Dialect}
 */
public record CellsBinding(Table table, Function<Members, CodeBlock> dialect) implements Binding {
    @Override
    public TypeSpec.Builder decoder(Coders coders) {
        Members members = coders.members().nested();
        CodeBlock construct = coders.construct(component -> parse(component, members));
        Projections projections = new Projections(coders.record());
        CodeBlock project = projections.each(component -> project(component, projections, members));
        List<MethodSpec> readers = table.choices().stream()
                .map(choice -> choice.reader(table, runtime("Row"), members))
                .toList();
        return members.addTo(coders.decoder(runtime("RowDecoder"), dialect.apply(members), columns(members)))
                .addMethod(Code.override("decodeRow")
                        .returns(coders.record().name())
                        .addParameter(runtime("Row"), "row")
                        .addStatement("return $L", construct)
                        .build())
                .addMethod(
                        projections.method(Code.override("projectFields").addParameter(runtime("Row"), "row"), project))
                .addMethods(readers)
                .addMethods(converters(members));
    }

    private CodeBlock parse(Component component, Members members) {
        Optional<CellChoice> choice = table.choiceOf(component);
        if (choice.isPresent()) {
            return CodeBlock.of("$L(row)", choice.get().readerName());
        }
        int index = table.indexOf(component);
        Table.Cell cell = table.cells().get(index);
        return cell.isList()
                ? parseList(cell, index, members)
                : cell.value().parse(CodeBlock.of("row.cell($L)", index), members);
    }

    private CodeBlock project(Component component, Projections projections, Members members) {
        int index = table.indexOf(component);
        return Optional.ofNullable(index < 0 ? null : table.cells().get(index))
                .filter(cell -> !cell.isList())
                .flatMap(cell -> projections.putField(component, cell.value(), CodeBlock.of("row.cell($L)", index)))
                .orElseGet(() -> projections.put(component, Coders.value(component, each -> parse(each, members))));
    }

    @Override
    public TypeSpec.Builder encoder(Coders coders) {
        Members members = coders.members().nested();
        MethodSpec.Builder encode = Code.override("encodeRow")
                .addParameter(coders.record().name(), "record")
                .addParameter(runtime("RowPrinter"), "row");
        for (Table.Cell cell : table.cells()) {
            Optional<CellChoice> choice = table.choiceOf(cell.component());
            if (choice.isPresent()) {
                choice.filter(each -> each.columns().get(0).equals(cell.component()))
                        .ifPresent(each -> encode.addCode(each.print(members)));
                continue;
            }
            encode.addCode(
                    cell.isList()
                            ? printList(cell, members)
                            : cell.value()
                                    .print(
                                            CodeBlock.of("row.next()"),
                                            cell.component().on("record"),
                                            members));
        }
        return members.addTo(coders.encoder(runtime("RowEncoder"), dialect.apply(members), columns(members)))
                .addMethod(encode.build());
    }

    private static CodeBlock parseList(Table.Cell cell, int index, Members members) {
        CodeBlock list =
                CodeBlock.of("row.list($L, item -> $L)", index, cell.value().parse(CodeBlock.of("item"), members));
        if (cell.component().isOptional()) {
            return CodeBlock.of(
                    "row.cell($1L).isAbsentText() ? $2T.empty() : $2T.of($3L)", index, Optional.class, list);
        }
        return cell.component().nullable()
                ? CodeBlock.of("row.cell($L).isAbsentText() ? null : $L", index, list)
                : list;
    }

    private static CodeBlock printList(Table.Cell cell, Members members) {
        Component component = cell.component();
        CodeBlock list = component.on("record");
        CodeBlock items = CodeBlock.builder()
                .beginControlFlow("for (var item : row.nextList($L$L))", list, component.isOptional() ? ".get()" : "")
                .add(cell.value().print(CodeBlock.of("row.nextItem()"), CodeBlock.of("item"), members))
                .endControlFlow()
                .build();
        if (!component.isOptional() && !component.nullable()) {
            return items;
        }
        return CodeBlock.builder()
                .beginControlFlow(component.isOptional() ? "if ($L.isPresent())" : "if ($L != null)", list)
                .add(items)
                .nextControlFlow("else")
                .addStatement("row.next().printAbsent()")
                .endControlFlow()
                .build();
    }

    private static List<CodeBlock> arguments(Table.Cell cell, Members members) {
        boolean mayBeAbsent = cell.component().isOptional() || cell.component().nullable();
        CodeBlock type = cell.isList()
                ? CodeBlock.of(
                        "$T.STRING$L", Names.runtime("format.text", "TextType"), mayBeAbsent ? ".orAbsent()" : "")
                : cell.value().type(members);
        List<CodeBlock> arguments = new ArrayList<>(List.of(Code.string(cell.name()), type));
        if (cell.occurrence() > 0 || cell.mayBeMissing() || !cell.nullTexts().isEmpty()) {
            arguments.add(CodeBlock.of("$L, $L", cell.occurrence(), cell.mayBeMissing()));
            cell.nullTexts().forEach(text -> arguments.add(Code.string(text)));
        }
        return arguments;
    }

    private CodeBlock columns(Members members) {
        List<CodeBlock> calls = new ArrayList<>();
        int next = 0;
        for (Table.Cell cell : table.cells()) {
            if (cell.position() > next) {
                calls.add(CodeBlock.of("unused($L)", cell.position() - next));
            }
            calls.add(CodeBlock.of("add($L)", CodeBlock.join(arguments(cell, members), ", ")));
            next = cell.position() + 1;
        }
        if (table.width() > next) {
            calls.add(CodeBlock.of("unused($L)", table.width() - next));
        }
        if (table.cells().stream().anyMatch(Table.Cell::isList)) {
            calls.add(CodeBlock.of("withLists()"));
        }
        return members.constant(
                runtime("Columns"), "columns", Code.chain(CodeBlock.of("$T.start()", runtime("Columns")), calls));
    }

    private List<MethodSpec> converters(Members members) {
        List<CodeBlock> entries = new ArrayList<>();
        for (Table.Cell cell : table.cells()) {
            cell.value()
                    .converter(members)
                    .filter(unused -> !cell.isList())
                    .ifPresent(converter -> entries.add(
                            CodeBlock.of("$T.entry($L, $L)", Map.class, table.indexOf(cell.component()), converter)));
        }
        TypeName converter =
                ParameterizedTypeName.get(Names.runtime("FieldConverter"), WildcardTypeName.subtypeOf(Object.class));
        return entries.isEmpty()
                ? List.of()
                : List.of(Code.override("converters")
                        .returns(ParameterizedTypeName.get(
                                ClassName.get(Map.class), ClassName.get(Integer.class), converter))
                        .addStatement("return $T.ofEntries($L)", Map.class, Code.arguments(entries))
                        .build());
    }

    private static ClassName runtime(String name) {
        return Names.runtime("format.binding.cells", name);
    }
}
