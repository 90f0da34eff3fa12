package io.splitwright.processor;

import io.splitwright.annotations.ParquetOutput;
import io.splitwright.processor.binding.content.HeldTrailer;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.emit.Generation;
import io.splitwright.processor.emit.HadoopClasses;
import io.splitwright.processor.emit.JobsClass;
import io.splitwright.processor.layout.Format;
import io.splitwright.processor.layout.Layout;
import io.splitwright.processor.layout.Layouts;
import io.splitwright.processor.layout.ParquetColumns;
import io.splitwright.processor.layout.PartitionValues;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Policies;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.Declarations;
import io.splitwright.processor.read.PolicyReader;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** Reads and checks a type that has a layout or {@code @ParquetOutput}, or is {@code @Shuffled}. */
final class RecordStage {

    private RecordStage() {}

    static Generation read(TypeElement type, Attributes annotation, List<Layouts.Use> layouts, Context context) {
        if (!Declarations.isRecordOrSealed(type)) {
            context.error(annotation.site(), Problem.NOT_A_RECORD, annotation.label(), type.getSimpleName());
            return Generation.NOTHING;
        }
        if (!type.getTypeParameters().isEmpty()) {
            context.error(Site.of(type), Problem.GENERIC_TYPE, type.getSimpleName());
        }
        context.checkVisible(type, Site.of(type));
        Declaration record = Declarations.read(type, context);
        Optional<Attributes> parquet = Attributes.find(type, ParquetOutput.class);
        if (layouts.isEmpty() && !AnnotationPlaces.isVariant(type, context)) {
            AnnotationPlaces.checkWithoutLayout(record, parquet.isPresent(), context);
        }
        Generation generation = !layouts.isEmpty()
                ? format(record, layouts, parquet, context)
                : parquet.map(output -> parquetOnly(record, output, context))
                        .orElseGet(() ->
                                new Generation(List.of("Jobs"), () -> List.of(new JobsClass(record).shuffleOnly())));
        Declarations.checkStorable(record.components(), context);
        record.variants().forEach(variant -> Declarations.checkStorable(variant.components(), context));
        return generation;
    }

    private static Generation parquetOnly(Declaration record, Attributes output, Context context) {
        Generation parquet = ParquetColumns.read(record, output, false, PartitionValues.read(record, context), context);
        return hasHadoop(context) ? parquet.and(new HadoopClasses(record).ofParquet()) : parquet;
    }

    private static boolean hasHadoop(Context context) {
        return context.find(Names.JOB).isPresent()
                && context.find(Names.CONFIGURATION).isPresent();
    }

    private static Generation format(
            Declaration record, List<Layouts.Use> layouts, Optional<Attributes> parquet, Context context) {
        Layouts.Use use = layouts.get(0);
        for (Layouts.Use extra : layouts.subList(1, layouts.size())) {
            context.error(
                    extra.annotation().site(),
                    Problem.TWO_LAYOUTS,
                    record.name().simpleName(),
                    use.annotation().label(),
                    extra.annotation().label());
        }
        AnnotationPlaces.checkComponents(record, layouts, context);
        HeldTrailer.check(record, use.annotation(), context);
        record.variants().forEach(variant -> AnnotationPlaces.checkComponents(variant, layouts, context));
        record.withRole(Role.PARENT)
                .forEach(each -> context.error(
                        each.site(), Problem.BAD_PARENT, each.name(), "the layout is not on a sealed interface"));
        if (Declarations.isSealed(record.element())
                && (record.variants().isEmpty() || !(use.layout() instanceof Layout.OfVariants))) {
            context.error(
                    use.annotation().site(),
                    Problem.NOT_A_RECORD,
                    use.annotation().label(),
                    record.name().simpleName());
            return Generation.NOTHING;
        }
        Format format = !record.variants().isEmpty() && use.layout() instanceof Layout.OfVariants several
                ? several.readVariants(record, use.annotation(), context)
                : use.layout().read(record, use.annotation(), context);
        Policies policies = PolicyReader.read(record.element(), use.annotation(), format.whyNeverCut(), context);
        List<PartitionValues> partitions = PartitionValues.read(record, context);
        Generation files = new Generation(List.of("Files"), () -> List.of(format.emit(record, policies, partitions)))
                .and(parquet.map(output -> ParquetColumns.read(record, output, true, partitions, context))
                        .orElse(Generation.NOTHING));
        return hasHadoop(context)
                ? files.and(new HadoopClasses(record).ofLayout(use.layout().isWholeFile(), parquet.isPresent()))
                : files;
    }
}
