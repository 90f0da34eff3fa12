package io.splitwright.processor.layout.delimited;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.FormatClasses;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.layout.Format;
import io.splitwright.processor.layout.splittable.FileShape;
import io.splitwright.processor.layout.splittable.SplittableClasses;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/**
 * Emits the classes of a record that is one row of a delimited file.
 *
 * @param dialect the calls that turn the default dialect into the declared one
 */
record DelimitedFormat(Declaration record, FileShape shape, List<CodeBlock> dialect, Table table, String extension)
        implements Format {
    private static final String DIALECT = "DIALECT";
    private static final String COLUMNS = "COLUMNS";

    @Override
    public Optional<String> whyNeverCut() {
        return shape.whyNeverCut();
    }

    @Override
    public List<TypeSpec.Builder> emit(FormatClasses classes) {
        Members members = new Members();
        FieldSpec columns = constant("Columns", COLUMNS, "start", columns(members));
        return List.of(
                members.addTo(SplittableClasses.inputFormat(classes, shape))
                        .addField(constant("Dialect", DIALECT, "defaults", dialect))
                        .addField(columns),
                reader(classes),
                SplittableClasses.outputFormat(classes, extension),
                writer(classes));
    }

    private List<CodeBlock> columns(Members members) {
        List<CodeBlock> calls = new ArrayList<>();
        int next = 0;
        for (Table.Cell cell : table.cells()) {
            if (cell.position() > next) {
                calls.add(CodeBlock.of("unused($L)", cell.position() - next));
            }
            calls.add(CodeBlock.of(
                    "add($L, $L)", Code.string(cell.name()), cell.value().type(members)));
            next = cell.position() + 1;
        }
        if (table.width() > next) {
            calls.add(CodeBlock.of("unused($L)", table.width() - next));
        }
        return calls;
    }

    private List<MethodSpec> converters(Members members) {
        List<CodeBlock> entries = new ArrayList<>();
        for (Table.Cell cell : table.cells()) {
            cell.value()
                    .converter(members)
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

    private TypeSpec.Builder reader(FormatClasses classes) {
        Members members = new Members();
        CodeBlock construct = SplittableClasses.construct(record, component -> {
            int index = table.indexOf(component);
            return table.cells().get(index).value().parse(CodeBlock.of("row.cell($L)", index), members);
        });
        return members.addTo(classes.recordReader(
                        runtime("DelimitedRecordReader"),
                        SplittableClasses.options(record),
                        classes.badRecordPolicy(),
                        shared(DIALECT),
                        shared(COLUMNS)))
                .addMethod(Code.override("decodeRow")
                        .returns(record.name())
                        .addParameter(runtime("Row"), "row")
                        .addStatement("return $L", construct)
                        .build())
                .addMethods(converters(members));
    }

    private TypeSpec.Builder writer(FormatClasses classes) {
        Members members = new Members();
        MethodSpec.Builder encode = Code.override("encodeRow")
                .addParameter(record.name(), "record")
                .addParameter(runtime("RowPrinter"), "row");
        for (Table.Cell cell : table.cells()) {
            encode.addCode(cell.value()
                    .print(CodeBlock.of("row.next()"), cell.component().on("record"), members));
        }
        return members.addTo(classes.recordWriter(
                        runtime("DelimitedRecordWriter"),
                        SplittableClasses.options(record),
                        shared(DIALECT),
                        shared(COLUMNS)))
                .addMethod(encode.build());
    }

    private static FieldSpec constant(String type, String name, String factory, List<CodeBlock> calls) {
        return FieldSpec.builder(runtime(type), name, Modifier.STATIC, Modifier.FINAL)
                .initializer(Code.chain(CodeBlock.of("$T.$L()", runtime(type), factory), calls))
                .build();
    }

    private CodeBlock shared(String constant) {
        return CodeBlock.of("$T.$L", Names.generated(record.name(), "InputFormat"), constant);
    }

    private static ClassName runtime(String name) {
        return Names.runtime("delimited", name);
    }
}
