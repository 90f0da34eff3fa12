package io.splitwright.processor.layout.fixedwidth;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.FormatClasses;
import io.splitwright.processor.layout.Format;
import io.splitwright.processor.layout.positional.Group;
import io.splitwright.processor.layout.positional.Scope;
import io.splitwright.processor.layout.splittable.FileShape;
import io.splitwright.processor.layout.splittable.SplittableClasses;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/**
 * Emits the classes of a fixed-width record.
 *
 * @param options the calls that set up the runtime's layout
 */
record FixedWidthFormat(Declaration record, FileShape shape, Group fields, List<CodeBlock> options, String extension)
        implements Format {
    private static final ClassName LAYOUT = runtime("FixedWidthLayout");

    @Override
    public Optional<String> whyNeverCut() {
        return shape.whyNeverCut();
    }

    @Override
    public List<TypeSpec.Builder> emit(FormatClasses classes) {
        FieldSpec layout = FieldSpec.builder(LAYOUT, "LAYOUT", Modifier.STATIC, Modifier.FINAL)
                .initializer(Code.chain(CodeBlock.of("$T.ofWidth($L)", LAYOUT, fields.size()), options))
                .build();
        CodeBlock shared = CodeBlock.of("$T.$N", Names.generated(record.name(), "InputFormat"), layout);
        return List.of(
                SplittableClasses.inputFormat(classes, shape).addField(layout),
                reader(classes, shared),
                SplittableClasses.outputFormat(classes, extension),
                writer(classes, shared));
    }

    private TypeSpec.Builder reader(FormatClasses classes, CodeBlock layout) {
        Scope scope = Scope.reading(runtime("Line"));
        return scope.addTo(
                classes.recordReader(
                        runtime("FixedWidthRecordReader"),
                        SplittableClasses.options(record),
                        layout,
                        classes.badRecordPolicy()),
                List.of(
                        Code.override("read")
                                .returns(record.name())
                                .addParameter(scope.cursor(), "in")
                                .addCode(fields.readBody(scope, stored -> SplittableClasses.construct(record, stored)))
                                .build(),
                        fields.mapMethod(scope)));
    }

    private TypeSpec.Builder writer(FormatClasses classes, CodeBlock layout) {
        Scope scope = Scope.writing(Names.runtime("column", "ColumnOutput"));
        return scope.addTo(
                classes.recordWriter(runtime("FixedWidthRecordWriter"), SplittableClasses.options(record), layout),
                List.of(Code.override("put")
                        .addParameter(record.name(), "record")
                        .addParameter(scope.cursor(), "out")
                        .addCode(fields.writeBody(scope, component -> component.on("record")))
                        .build()));
    }

    private static ClassName runtime(String name) {
        return Names.runtime("fixedwidth", name);
    }
}
