package io.splitwright.processor.binding.cells;

import io.splitwright.annotations.Column;
import io.splitwright.processor.binding.text.TextValue;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.runtime.format.text.ColumnNames;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The columns of a record, by position.
 *
 * @param width how many cells a written row has
 */
public record Table(List<Cell> cells, int width) {
    private static final int MAX_WIDTH = 100_000;

    /** A component and its column. */
    public record Cell(Component component, TextValue value, String name, int position) {}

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
        int position = -1;
        for (Component component : record.withRole(Role.FIELD)) {
            Optional<Attributes> column = component.annotation(Column.class);
            Site site = column.map(Attributes::site).orElse(component.site());
            String name = column.map(each -> each.string("name"))
                    .filter(given -> !given.isEmpty())
                    .orElse(component.name());
            position = column.flatMap(each -> index(each, header, context)).orElse(position + 1);
            if (header && (name.isBlank() || !charset.newEncoder().canEncode(name))) {
                context.error(
                        site, Problem.BAD_ATTRIBUTE, "The column's name", "it is blank, or not text in " + charset);
            }
            Component other = taken.putIfAbsent(header ? ColumnNames.key(name) : position, component);
            if (other != null) {
                context.error(site, Problem.DUPLICATE_COLUMN, other.name(), component.name());
            }
            cells.add(new Cell(component, TextValue.read(component, context), name, position));
        }
        if (cells.isEmpty() && record.find(Role.CONTENT).isEmpty()) {
            context.error(layout.site(), Problem.NO_FIELDS, record.name().simpleName());
        }
        cells.sort(Comparator.comparingInt(Cell::position));
        int used = cells.isEmpty() ? 0 : cells.get(cells.size() - 1).position + 1;
        return new Table(List.copyOf(cells), width(layout, used, context));
    }

    int indexOf(Component component) {
        return cells.stream().map(Cell::component).toList().indexOf(component);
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
