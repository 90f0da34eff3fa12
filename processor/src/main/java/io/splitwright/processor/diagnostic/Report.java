package io.splitwright.processor.diagnostic;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** The problems of one record or job. Nothing is generated for it unless the report is clean. */
public final class Report {
    private record Entry(Site site, String message) {}

    private final Set<Entry> entries = new LinkedHashSet<>();
    private final String type;

    public Report(TypeElement type) {
        this.type = type.getQualifiedName().toString();
    }

    public void add(Site site, Problem problem, Object... arguments) {
        entries.add(new Entry(site, problem.message(type, arguments)));
    }

    public boolean isClean() {
        return entries.isEmpty();
    }

    /** Lets a general check keep quiet where a more exact one has spoken. */
    public boolean mentions(Element element) {
        return entries.stream().anyMatch(entry -> entry.site.element().equals(element));
    }

    public void printTo(Messager messager) {
        // javac shows one error for each position and drops the rest, so those of one site go together.
        Map<Site, String> bySite = new LinkedHashMap<>();
        entries.forEach(entry -> bySite.merge(entry.site, entry.message, (first, next) -> first + "\n" + next));
        bySite.forEach((site, message) ->
                messager.printMessage(Diagnostic.Kind.ERROR, message, site.element(), site.annotation(), site.value()));
    }
}
