package io.splitwright.processor;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.ConvertedBy;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.DecimalDigits;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.Offset;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.Otherwise;
import io.splitwright.annotations.Partition;
import io.splitwright.annotations.SplitPolicy;
import io.splitwright.annotations.Tag;
import io.splitwright.annotations.When;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.layout.Layouts;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.Declarations;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Reports our annotations where they would be ignored without a word. */
final class AnnotationPlaces {
    private AnnotationPlaces() {}

    static void checkType(TypeElement type, boolean hasLayout, Context context) {
        for (Attributes annotation : Attributes.allOn(type)) {
            if (!hasLayout && (annotation.is(SplitPolicy.class) || annotation.is(OnBadRecord.class))) {
                context.error(annotation.site(), Problem.NO_LAYOUT, annotation.label(), type.getSimpleName());
            } else if (annotation.is(Tag.class) && !(hasLayout && Declarations.isSealed(type))) {
                refuse(annotation, "it is no sealed interface with a layout", context);
            } else if ((annotation.is(When.class) || annotation.is(Otherwise.class)) && !isVariant(type, context)) {
                refuse(annotation, "it is no record of a sealed interface", context);
            }
        }
        // With a layout on a class, the one error about that says it all.
        if (type.getKind() != ElementKind.RECORD && !hasLayout) {
            refuse(ElementFilter.fieldsIn(type.getEnclosedElements()), "it is no component of a record", context);
        }
        if (Attributes.find(type, FormatJob.class).isEmpty()) {
            refuse(ElementFilter.methodsIn(type.getEnclosedElements()), "its class is no @FormatJob", context);
        }
    }

    static boolean isVariant(TypeElement type, Context context) {
        return type.getKind() == ElementKind.RECORD
                && type.getInterfaces().stream().map(context.types()::asElement).anyMatch(Declarations::isSealed);
    }

    static void checkComponents(Declaration record, List<Layouts.Use> layouts, Context context) {
        String why = layouts.get(0).annotation().label() + " does not use it";
        for (Component component : record.components()) {
            boolean isPartition = component.role() == Role.PARTITION;
            ours(component.element())
                    .filter(annotation -> Role.givenBy(annotation).isEmpty())
                    .filter(annotation -> (isPartition
                                    ? Stream.<Class<? extends Annotation>>of(
                                            DatePattern.class, DecimalDigits.class, ConvertedBy.class)
                                    : layouts.stream().flatMap(use -> use.layout().componentAnnotations().stream()))
                            .noneMatch(annotation::is))
                    .forEach(annotation -> refuse(annotation, isPartition ? "a @Partition is no field" : why, context));
        }
    }

    /** The shuffle and Parquet store a component by its type, its codec or its converter, and know no layout. */
    static void checkWithoutLayout(Declaration record, boolean isParquet, Context context) {
        String why = isParquet ? "@ParquetOutput does not use it" : "a record that is only @Shuffled has no file";
        Stream.concat(Stream.of(record), isParquet ? record.variants().stream() : Stream.empty())
                .flatMap(each -> each.components().stream())
                .flatMap(component -> ours(component.element())
                        .filter(annotation -> !(isParquet
                                && component.role() == Role.PARTITION
                                && (annotation.is(Partition.class) || annotation.is(DatePattern.class)))))
                .filter(annotation -> Stream.of(
                                Content.class, ConvertedBy.class, DecimalDigits.class, FilePath.class, Offset.class)
                        .noneMatch(annotation::is))
                .forEach(annotation -> refuse(annotation, why, context));
    }

    private static void refuse(List<? extends Element> members, String why, Context context) {
        members.stream().flatMap(AnnotationPlaces::ours).forEach(annotation -> refuse(annotation, why, context));
    }

    private static void refuse(Attributes annotation, String why, Context context) {
        Site site = annotation.site();
        context.error(
                site,
                Problem.MISPLACED_ANNOTATION,
                annotation.label(),
                site.element().getSimpleName(),
                why);
    }

    private static Stream<Attributes> ours(Element element) {
        return Attributes.allOn(element).stream().filter(Attributes::isOurs);
    }
}
