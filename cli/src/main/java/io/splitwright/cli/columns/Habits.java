package io.splitwright.cli.columns;

import java.util.List;
import java.util.Optional;

/**
 * How a file's writer spells, which settles the columns that do not show it themselves.
 *
 * @param markIsShown whether a number or the user has settled the decimal mark
 * @param needsMark whether a reader must be told that mark, as it could take another from a file's first rows
 * @param order of day, month and year, such as {@code dMy}; or nothing
 */
public record Habits(char mark, boolean markIsShown, boolean needsMark, String order, boolean orderIsGiven) {
    /** Those that the columns show, unless they are given. Semicolons suggest a decimal comma. */
    public static Habits of(
            List<ColumnEvidence> columns, boolean semicolons, Optional<Character> givenMark, String givenOrder) {
        List<Numbers> numbers =
                columns.stream().flatMap(column -> column.quantities().stream()).toList();
        long points = numbers.stream().filter(each -> !each.takesComma).count();
        long commas = numbers.stream().filter(each -> !each.takesPoint).count();
        boolean hasComma = numbers.stream().anyMatch(each -> each.hasComma);
        boolean hasPoint = numbers.stream().anyMatch(each -> each.hasPoint);
        boolean guessesComma =
                semicolons && numbers.stream().anyMatch(each -> each.isOpen() && each.hasComma != each.seemsGrouped());
        boolean pointsAreUsual = !semicolons && !hasComma && numbers.stream().noneMatch(Numbers::seemsGrouped);
        char mark = givenMark.orElse((points == commas ? guessesComma : commas > points) ? ',' : '.');
        List<String> orders = columns.stream()
                .flatMap(column -> column.shownOrder().stream())
                .distinct()
                .toList();
        return new Habits(
                mark,
                givenMark.isPresent() || (points == 0) != (commas == 0) || pointsAreUsual,
                mark == ',' || hasComma || (semicolons && hasPoint),
                !givenOrder.isEmpty() || orders.size() != 1 ? givenOrder : orders.get(0),
                !givenOrder.isEmpty());
    }
}
