package io.splitwright.processor.layout;

import com.google.auto.service.AutoService;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.splitwright.annotations.Column;
import io.splitwright.annotations.ConvertedBy;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.DecimalDigits;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.TagFrom;
import io.splitwright.processor.binding.cells.CellsBinding;
import io.splitwright.processor.binding.cells.Table;
import io.splitwright.processor.binding.variants.RowVariants;
import io.splitwright.processor.binding.variants.VariantChecks;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.framing.DeclaredFraming;
import io.splitwright.processor.framing.DialectReader;
import io.splitwright.processor.framing.Shapes;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.RowMarks;
import io.splitwright.runtime.format.FileShape;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Reads and checks {@code @DelimitedInput}. */
@AutoService(Layout.class)
public final class DelimitedLayout implements Layout.OfVariants {
    public DelimitedLayout() {}

    @Override
    public Class<? extends Annotation> annotation() {
        return DelimitedInput.class;
    }

    @Override
    public Set<Class<? extends Annotation>> componentAnnotations() {
        return Set.of(Column.class, ConvertedBy.class, DatePattern.class, DecimalDigits.class, TagFrom.class);
    }

    @Override
    public Format read(Declaration record, Attributes annotation, Context context) {
        Format format = readRow(record, annotation, context);
        checkNullInQuotes(annotation, List.of((CellsBinding) format.binding()), context);
        return format;
    }

    private static void checkNullInQuotes(Attributes annotation, List<CellsBinding> rows, Context context) {
        if (annotation.bool("nullInQuotes")
                && RowMarks.withDefaults(annotation)
                        .list("nullText", String.class)
                        .isEmpty()
                && rows.stream()
                        .flatMap(row -> row.table().cells().stream())
                        .allMatch(cell -> cell.nullTexts().isEmpty())) {
            context.error(
                    annotation.site("nullInQuotes"), Problem.MISSING_ATTRIBUTE, "nullText", "nullInQuotes is about it");
        }
    }

    private static Format readRow(Declaration record, Attributes written, Context context) {
        Attributes annotation = RowMarks.withDefaults(written);
        FileShape shape = Shapes.read(record, annotation, true, context);
        Table table = Table.read(record, annotation, shape.charset(), context);
        if (annotation.bool("spreadsheet")
                && annotation.character("delimiter") == ';'
                && annotation.character("decimalMark") == DelimitedInput.NONE
                && table.cells().stream().anyMatch(cell -> cell.value().hasFraction())) {
            context.error(
                    annotation.site("spreadsheet"),
                    Problem.MISSING_ATTRIBUTE,
                    "decimalMark",
                    "a spreadsheet that takes semicolons may read 1.234 as a thousand times more; give its mark, ',' or '.'");
        }
        ClassName type = Names.runtime("format.framing.quoted", "Dialect");
        CodeBlock declared = Code.chain(
                CodeBlock.of("$T.defaults()", type), new DialectReader(annotation, shape.charset(), context).read());
        Function<Members, CodeBlock> dialect = members -> members.constant(type, "dialect", declared);
        return new Format(framing(record, annotation, "RowFrames", dialect, context), new CellsBinding(table, dialect));
    }

    @Override
    public Format readVariants(Declaration sealed, Attributes annotation, Context context) {
        if (annotation.isSet("header") && annotation.bool("header")) {
            context.error(
                    annotation.site("header"),
                    Problem.BAD_ATTRIBUTE,
                    "header",
                    "rows of several types bind by position; pass over a header with skipLines");
        }
        List<CellsBinding> rows = sealed.variants().stream()
                .map(variant -> (CellsBinding) readRow(variant, annotation.implying("header", false), context)
                        .binding())
                .toList();
        checkNullInQuotes(annotation, rows, context);
        return new Format(
                framing(
                        sealed,
                        RowMarks.withDefaults(annotation),
                        "VariantRowFrames",
                        rows.get(0).dialect(),
                        context),
                RowVariants.binding(new VariantChecks(sealed, annotation, context), rows));
    }

    private static DeclaredFraming framing(
            Declaration record,
            Attributes annotation,
            String frames,
            Function<Members, CodeBlock> dialect,
            Context context) {
        FileShape shape = Shapes.read(record, annotation, true, context);
        return DeclaredFraming.of(
                annotation,
                annotation.bool("spreadsheet") ? shape.withByteOrderMark() : shape,
                RowMarks.delimiter(annotation).equals("\t")
                        ? ".tsv"
                        : RowMarks.delimiter(annotation).equals("\1") && RowMarks.isDump(annotation) ? ".txt" : ".csv",
                members -> CodeBlock.of("new $T($L)", DeclaredFraming.frames(frames), dialect.apply(members)));
    }
}
