package io.splitwright.processor;

import static java.util.stream.Collectors.joining;

import com.google.auto.service.AutoService;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.Generated;
import io.splitwright.annotations.ParquetOutput;
import io.splitwright.annotations.Shuffled;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Report;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.diagnostic.Unresolved;
import io.splitwright.processor.emit.Generation;
import io.splitwright.processor.emit.SourceWriter;
import io.splitwright.processor.job.JobReader;
import io.splitwright.processor.layout.Layouts;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.read.Context;
import java.io.IOException;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * Generates the formats of annotated records and the classes of annotated jobs.
 *
 * <p>A type that has a problem, or that names something unknown, waits by name and is read again in each round. Errors
 * are shown only in the last one: an earlier error would end the rounds, and with them the types that still wait.
 */
@AutoService(Processor.class)
public final class SplitwrightProcessor extends AbstractProcessor {
    private record Waiting(String module, String name) implements Comparable<Waiting> {
        @Override
        public int compareTo(Waiting other) {
            return Comparator.comparing(Waiting::name)
                    .thenComparing(Waiting::module)
                    .compare(this, other);
        }
    }

    private final Layouts layouts = new Layouts();
    private final Set<Waiting> waiting = new TreeSet<>();
    private @Nullable SourceWriter writer;

    public SplitwrightProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of(Generated.class.getPackageName() + ".*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // They are ours, and -Xlint:processing warns of any that is unclaimed.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (writer == null) {
            writer = new SourceWriter(processingEnv);
        }
        ElementFilter.typesIn(round.getRootElements()).forEach(this::enqueueAnnotated);
        for (Iterator<Waiting> each = waiting.iterator(); each.hasNext(); ) {
            TypeElement type = find(each.next());
            if (type == null || attempt(type, writer, round.processingOver())) {
                each.remove();
            }
        }
        return true;
    }

    private void enqueueAnnotated(TypeElement type) {
        boolean annotated = Stream.concat(Stream.of(type), type.getEnclosedElements().stream())
                .flatMap(element -> Attributes.allOn(element).stream())
                .anyMatch(annotation -> annotation.isOurs() && !annotation.is(Generated.class));
        if (annotated) {
            ModuleElement module = processingEnv.getElementUtils().getModuleOf(type);
            waiting.add(new Waiting(
                    module == null ? "" : module.getQualifiedName().toString(),
                    type.getQualifiedName().toString()));
        }
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::enqueueAnnotated);
    }

    private @Nullable TypeElement find(Waiting type) {
        Elements elements = processingEnv.getElementUtils();
        ModuleElement module = type.module.isEmpty() ? null : elements.getModuleElement(type.module);
        return module == null ? elements.getTypeElement(type.name) : elements.getTypeElement(module, type.name);
    }

    /** Gives whether the type is done with. */
    private boolean attempt(TypeElement type, SourceWriter writer, boolean lastRound) {
        Report report = new Report(type);
        try {
            Generation generation = read(type, new Context(processingEnv, type, report));
            writer.checkFree(type, generation.suffixes(), report);
            if (report.isClean()) {
                writer.write(type, generation.classes().get());
                return true;
            }
        } catch (Unresolved unresolved) {
            unresolved.addTo(report);
        } catch (IOException | RuntimeException e) {
            report.add(Site.of(type), Problem.INTERNAL_ERROR, type.getSimpleName(), describe(e));
            report.printTo(processingEnv.getMessager());
            return true;
        }
        if (lastRound) {
            report.printTo(processingEnv.getMessager());
        }
        return lastRound;
    }

    private Generation read(TypeElement type, Context context) {
        List<Layouts.Use> uses = layouts.on(type);
        AnnotationPlaces.checkType(type, !uses.isEmpty(), context);
        Generation record = uses.stream()
                .map(Layouts.Use::annotation)
                .findFirst()
                .or(() -> Attributes.find(type, ParquetOutput.class))
                .or(() -> Attributes.find(type, Shuffled.class))
                .filter(annotation -> hasDependencies(annotation, annotation.is(Shuffled.class), context))
                .map(annotation -> RecordStage.read(type, annotation, uses, context))
                .orElse(Generation.NOTHING);
        Generation job = Attributes.find(type, FormatJob.class)
                .filter(annotation -> hasDependencies(annotation, true, context))
                .map(annotation -> JobReader.read(type, annotation, layouts, context))
                .orElse(Generation.NOTHING);
        return record.and(job);
    }

    /** A layout needs only the runtime, since it can be read in plain Java. */
    private static boolean hasDependencies(Attributes annotation, boolean needsHadoop, Context context) {
        return Stream.of(
                        Map.entry(Names.runtime("ContentCodec"), "io.splitwright:splitwright-runtime"),
                        Map.entry(Names.CONFIGURATION, "org.apache.hadoop:hadoop-common (or hadoop-client-api)"),
                        Map.entry(Names.JOB, "org.apache.hadoop:hadoop-mapreduce-client-core (or hadoop-client-api)"))
                .limit(needsHadoop ? 3 : 1)
                .filter(need -> !context.require(need.getKey(), need.getValue(), annotation.site(), annotation.label()))
                .toList()
                .isEmpty();
    }

    private static String describe(Exception failure) {
        return Stream.of(failure.getStackTrace())
                .limit(6)
                .map(frame -> "\n  at " + frame)
                .collect(joining("", failure.toString(), "\n"));
    }
}
