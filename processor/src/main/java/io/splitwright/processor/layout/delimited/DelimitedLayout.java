package io.splitwright.processor.layout.delimited;

import com.google.auto.service.AutoService;
import io.splitwright.annotations.Column;
import io.splitwright.annotations.ConvertedBy;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.layout.Format;
import io.splitwright.processor.layout.Layout;
import io.splitwright.processor.layout.splittable.FileShape;
import io.splitwright.processor.layout.splittable.SplittableClasses;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.read.Context;
import java.lang.annotation.Annotation;
import java.util.Set;

/** Reads and checks {@code @DelimitedInput}. */
@AutoService(Layout.class)
public final class DelimitedLayout implements Layout {
    public DelimitedLayout() {}

    @Override
    public Class<? extends Annotation> annotation() {
        return DelimitedInput.class;
    }

    @Override
    public Set<Class<? extends Annotation>> componentAnnotations() {
        return Set.of(Column.class, ConvertedBy.class, DatePattern.class);
    }

    @Override
    public Format read(Declaration record, Attributes annotation, Context context) {
        FileShape shape = FileShape.read(record, annotation, true, context);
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
        return new DelimitedFormat(
                record,
                shape,
                new DialectReader(annotation, shape.charset(), context).read(),
                table,
                SplittableClasses.extension(annotation, annotation.character("delimiter") == '\t' ? ".tsv" : ".csv"));
    }
}
