package io.splitwright.cli.infer;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.ConvertedBy;
import io.splitwright.annotations.DatePattern;
import io.splitwright.cli.columns.Reading;
import io.splitwright.cli.columns.Unit;
import io.splitwright.cli.source.Code;
import io.splitwright.cli.source.Escapes;
import io.splitwright.cli.source.JavaNames;
import io.splitwright.cli.source.SourceAnnotation;
import io.splitwright.cli.source.SourceComponent;
import io.splitwright.cli.source.SourceType;
import io.splitwright.runtime.format.text.ColumnNames;
import io.splitwright.runtime.format.text.Excerpts;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes a component for each column of a table. */
final class ComponentDrafts {
    /** Each column by what the runtime's messages call it. */
    final Map<String, SampleColumn> byLabel = new LinkedHashMap<>();

    private final SampleTable table;
    private final Absences absences;
    private final SourceType record;
    private final JavaNames names;
    private final JavaNames types;
    private final Map<Unit, String> converters = new HashMap<>();

    ComponentDrafts(SampleTable table, Absences absences, SourceType record, JavaNames names) {
        this.table = table;
        this.absences = absences;
        this.record = record;
        this.names = names;
        this.types = new JavaNames(record.name());
    }

    /** A box takes one slot of a constructor where a {@code long} takes two, so a wide table gets boxes. */
    void addAll(List<SampleColumn> columns, int spareSlots) {
        long wide = columns.stream()
                .filter(column -> isWide(column.reading) && !isOptional(column))
                .count();
        int next = 0;
        for (SampleColumn column : columns) {
            add(column, column.index != next, columns.size() + wide > spareSlots);
            next = column.index + 1;
        }
    }

    private static boolean isWide(Reading reading) {
        return reading.type() == long.class || reading.type() == double.class;
    }

    private boolean isOptional(SampleColumn column) {
        return absences.mayBeAbsent(column) || column.files < table.sheets.size();
    }

    private void add(SampleColumn column, boolean followsGap, boolean boxes) {
        Reading reading = column.reading;
        String words = words(column);
        String name = names.component(words.replace("%", " percent ").replaceAll("#(?=\\s|$)", " number "), "column");
        Code type = isOptional(column)
                ? Code.optional(reading.type())
                : boxes && isWide(reading) ? Code.boxed(reading.type()) : Code.type(reading.type());
        SourceComponent component = new SourceComponent(type, name);
        SourceAnnotation place = SourceAnnotation.of(Column.class);
        String header = table.name(column);
        boolean isNamed = table.namesRow.isPresent() && needsName(header, name);
        if (isNamed) {
            place.with("name", header);
        }
        if (isNamed
                && table.columns.stream()
                                .filter(other -> table.name(other).equals(header))
                                .count()
                        > 1) {
            place.with("occurrence", column.occurrence);
        }
        if (table.namesRow.isEmpty() && followsGap) {
            place.with("index", column.index);
        }
        if (column.files < table.sheets.size()) {
            place.with("mayBeMissing", true);
        }
        if (!absences.own(column).isEmpty()) {
            place.with("nullText", absences.own(column));
        }
        if (place.hasAttributes()) {
            component.annotate(place);
        }
        List<String> unsaid = column.headings.stream()
                .filter(text -> !text.isBlank()
                        && !Heading.isRule(text)
                        && !text.equals(header)
                        && !ColumnNames.key(text).equals(ColumnNames.key(name)))
                .map(text -> Escapes.visible(text.strip().replaceAll("(?s)(.{200}).{4,}", "$1...")))
                .toList();
        if (!unsaid.isEmpty()) {
            component.comment(String.join(" / ", unsaid));
        }
        reading.notes().forEach(component::comment);
        absences.note(column).ifPresent(component::comment);
        spell(reading, component);
        record.add(component);
        byLabel.put(
                "column " + Excerpts.quote(isNamed ? header : name)
                        + (column.occurrence > 1 ? " no. " + column.occurrence : ""),
                column);
    }

    /** A header binds to a name that differs only in its case and spacing, unless another header is as close. */
    private boolean needsName(String header, String name) {
        String key = ColumnNames.key(header);
        long alike = table.columns.stream()
                .map(other -> ColumnNames.letters(ColumnNames.key(table.name(other))))
                .filter(ColumnNames.letters(key)::equals)
                .count();
        return alike > 1 || !key.replaceAll("[-.?]", "").equals(ColumnNames.key(name));
    }

    /** Below a heading that spans several columns, each takes its own, or both where that is not enough. */
    private String words(SampleColumn column) {
        if (column.title().isEmpty()) {
            return "column " + (column.index + 1);
        }
        if (table.namesRow.isPresent() && table.namesRow.get() == 0) {
            return table.name(column);
        }
        String top = column.headings.get(0);
        String own = column.headings.stream()
                .skip(1)
                .collect(Collectors.joining(" "))
                .strip();
        boolean spans = top.isBlank()
                || table.columns.stream()
                        .anyMatch(next -> next.index == column.index + 1
                                && next.headings.get(0).isBlank()
                                && !next.title().isEmpty());
        if (own.isEmpty() || (!spans && table.namesRow.isEmpty())) {
            return top;
        }
        long alike = table.columns.stream()
                .filter(other -> other.headings
                        .subList(1, other.headings.size())
                        .equals(column.headings.subList(1, column.headings.size())))
                .count();
        String group = table.columns.stream()
                .filter(other ->
                        other.index <= column.index && !other.headings.get(0).isBlank())
                .reduce((earlier, later) -> later)
                .map(other -> other.headings.get(0).strip().replaceAll("(?s)^(\\S+\\s+\\S+).*", "$1"))
                .orElse("");
        return alike == 1 ? own : group.matches("\\d.*") ? own + " " + group : group + " " + own;
    }

    private void spell(Reading reading, SourceComponent component) {
        if (!reading.pattern().isEmpty()) {
            SourceAnnotation pattern = SourceAnnotation.of(DatePattern.class, reading.pattern());
            component.annotate(reading.locale().equals("en") ? pattern : pattern.with("locale", reading.locale()));
        }
        reading.unit().ifPresent(unit -> {
            String converter = converters.computeIfAbsent(unit, unused -> {
                String name = types.type(unit.noun(), "converter");
                record.member(unit.converter(name));
                return name;
            });
            component.annotate(SourceAnnotation.of(ConvertedBy.class, Code.verbatim(converter + ".class")));
        });
    }
}
