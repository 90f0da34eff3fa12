package io.splitwright.processor.binding.cells;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.DelimitedInput.Dialect;
import io.splitwright.annotations.TagFrom;
import io.splitwright.processor.binding.text.TextValue;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.RowMarks;
import io.splitwright.runtime.format.text.ColumnNames;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * The columns of a record, by position.
 *
 * @param width how many cells a written row has
 */
public record Table(List<Cell> cells, int width, List<CellChoice> choices) {
    private static final int MAX_WIDTH = 100_000;

    /**
     * A component and its column.
     *
     * @param value the component's or, if it is a list, each item's
     * @param occurrence which of the columns of its name it is, from 1, or 0 for the only one
     */
    public record Cell(
            Component component,
            TextValue value,
            boolean isList,
            String name,
            int position,
            int occurrence,
            boolean mayBeMissing,
            List<String> nullTexts) {}

    public static Table read(Declaration record, Attributes layout, Charset charset, Context context) {
        record.withRole(Role.CONTENT)
                .forEach(content -> context.error(
                        content.site(),
                        Problem.MISPLACED_ANNOTATION,
                        "@Content",
                        content.name(),
                        "a row has only columns"));
        boolean header = layout.bool("header");
        List<Cell> cells = new ArrayList<>();
        Map<Object, Component> taken = new HashMap<>();
        Map<String, Integer> occurrences = new HashMap<>();
        int position = -1;
        List<CellChoice> choices = new ArrayList<>();
        for (Component component : columns(record, header, choices, context)) {
            Optional<Attributes> column = component.annotation(Column.class);
            Site site = column.map(Attributes::site).orElse(component.site());
            String name = name(component);
            position = column.flatMap(each -> index(each, header, context)).orElse(position + 1);
            if (header && (name.isBlank() || !charset.newEncoder().canEncode(name))) {
                context.error(
                        site, Problem.BAD_ATTRIBUTE, "The column's name", "it is blank, or not text in " + charset);
            }
            int occurrence = header ? occurrence(component, record) : 0;
            // Earlier columns of its name that no component uses are written too, so that it reads back.
            int before = Objects.requireNonNullElse(occurrences.put(name, occurrence), 0);
            position += Math.max(0, occurrence - before - 1);
            boolean isNamed = column.filter(each -> each.isSet("name")).isPresent();
            Component other = taken.putIfAbsent(header ? ColumnNames.key(name) : position, component);
            if (other != null
                    && !(header
                            && (cells.stream().anyMatch(cell -> cell.name.equals(name))
                                    ? before > 0 && occurrence > before
                                    : isNamed || !name(other).equals(other.name())))) {
                context.error(site, Problem.DUPLICATE_COLUMN, other.name(), component.name());
            }
            column.ifPresent(each -> checkByName(each, component, header, context));
            boolean isList =
                    RowMarks.dialect(layout) == Dialect.HIVE && component.valueType() instanceof FieldType.ListOf;
            TextValue value = isList
                    ? TextValue.read(component, ((FieldType.ListOf) component.valueType()).element(), false, context)
                    : TextValue.read(component, context);
            cells.add(new Cell(
                    component,
                    value.isBytes() ? spellBytes(value, component, layout, charset, context) : value,
                    isList,
                    name,
                    position,
                    occurrence,
                    column.filter(each -> each.bool("mayBeMissing")).isPresent(),
                    column.map(each -> RowMarks.nullTexts(each, layout, charset, context))
                            .orElse(List.of())));
        }
        if (cells.isEmpty() && record.find(Role.CONTENT).isEmpty()) {
            context.error(layout.site(), Problem.NO_FIELDS, record.name().simpleName());
        }
        cells.sort(Comparator.comparingInt(Cell::position));
        int used = cells.isEmpty() ? 0 : cells.get(cells.size() - 1).position + 1;
        return new Table(List.copyOf(cells), width(layout, used, context), List.copyOf(choices));
    }

    /** The components that have a column. Those of a sealed type go to {@code choices}, and their columns stand in for them. */
    private static List<Component> columns(
            Declaration record, boolean header, List<CellChoice> choices, Context context) {
        List<Component> columns = new ArrayList<>();
        for (Component component : record.withRole(Role.FIELD)) {
            component
                    .annotation(TagFrom.class)
                    .filter(tag -> tag.isSet("padded") || !(component.type() instanceof FieldType.Sealed))
                    .ifPresent(tag -> context.error(
                            tag.site(),
                            Problem.MISPLACED_ANNOTATION,
                            tag.label(),
                            component.name(),
                            "it is for a sealed type, whose cells are always padded"));
            if (component.type() instanceof FieldType.Sealed type) {
                CellChoice.read(component, type, columns, header, context).ifPresent(choice -> {
                    choices.add(choice);
                    columns.addAll(choice.columns());
                });
            } else {
                columns.add(component);
            }
        }
        return columns;
    }

    Optional<CellChoice> choiceOf(Component component) {
        return choices.stream()
                .filter(choice ->
                        choice.component().equals(component) || choice.columns().contains(component))
                .findFirst();
    }

    int indexOf(Component component) {
        return cells.stream().map(Cell::component).toList().indexOf(component);
    }

    static String name(Component component) {
        return component
                .annotation(Column.class)
                .map(each -> each.string("name"))
                .filter(given -> !given.isEmpty())
                .orElse(component.name());
    }

    /** One that gives no occurrence is the first, if another of its name gives one. */
    private static int occurrence(Component component, Declaration record) {
        ToIntFunction<Component> given = each -> each.annotation(Column.class)
                .map(column -> column.integer("occurrence"))
                .orElse(0);
        boolean isNumbered = record.withRole(Role.FIELD).stream()
                .anyMatch(each -> given.applyAsInt(each) > 0 && name(each).equals(name(component)));
        return isNumbered ? Math.max(1, Math.min(given.applyAsInt(component), MAX_WIDTH)) : 0;
    }

    private static void checkByName(Attributes column, Component component, boolean header, Context context) {
        for (String name : List.of("occurrence", "mayBeMissing")) {
            if (column.isSet(name) && !header) {
                context.error(
                        column.site(name),
                        Problem.CONFLICTING_ATTRIBUTES,
                        name,
                        "header = false",
                        "columns bind by position");
            }
        }
        if (column.isSet("occurrence")
                && (column.integer("occurrence") < 1 || column.integer("occurrence") > MAX_WIDTH)) {
            context.error(
                    column.site("occurrence"), Problem.BAD_ATTRIBUTE, "occurrence", "it is not from 1 to " + MAX_WIDTH);
        }
        if (column.bool("mayBeMissing")
                && !component.isOptional()
                && (!component.nullable() || component.type().name().isPrimitive())) {
            context.error(
                    column.site("mayBeMissing"),
                    Problem.BAD_ATTRIBUTE,
                    "mayBeMissing",
                    "the component is no Optional, and not @Nullable");
        }
    }

    private static TextValue spellBytes(
            TextValue value, Component component, Attributes layout, Charset charset, Context context) {
        Dialect dialect = RowMarks.dialect(layout);
        if (dialect == Dialect.SPARK || (dialect == Dialect.MYSQL && !charset.equals(StandardCharsets.UTF_8))) {
            context.error(
                    component.site(),
                    Problem.NO_CONVERTER,
                    component.name(),
                    "byte[]",
                    dialect + " cannot read back from text in " + charset);
        }
        return dialect == Dialect.MYSQL
                ? value.spellingBytes("RAW")
                : dialect == Dialect.POSTGRES_TEXT ? value.spellingBytes("HEX") : value;
    }

    private static Optional<Integer> index(Attributes column, boolean header, Context context) {
        if (!column.isSet("index")) {
            return Optional.empty();
        }
        int index = column.integer("index");
        if (header) {
            context.error(
                    column.site("index"),
                    Problem.CONFLICTING_ATTRIBUTES,
                    "index",
                    "header = true",
                    "columns bind by name");
        } else if (index < 0 || index >= MAX_WIDTH) {
            context.error(
                    column.site("index"), Problem.BAD_ATTRIBUTE, "index", "it is not from 0 to " + (MAX_WIDTH - 1));
        } else {
            return Optional.of(index);
        }
        return Optional.empty();
    }

    private static int width(Attributes layout, int used, Context context) {
        int count = layout.integer("columnCount");
        Site site = layout.site("columnCount");
        if (count != 0 && layout.bool("header")) {
            context.error(
                    site, Problem.CONFLICTING_ATTRIBUTES, "columnCount", "header = true", "the header gives the count");
        } else if (count != 0 && (count < used || count > MAX_WIDTH)) {
            context.error(site, Problem.BAD_ATTRIBUTE, "columnCount", "it is not from " + used + " to " + MAX_WIDTH);
        }
        return Math.max(count, used);
    }
}
