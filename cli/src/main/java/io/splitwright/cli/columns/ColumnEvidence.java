package io.splitwright.cli.columns;

import io.splitwright.cli.source.Escapes;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the cells of one column allow, before the other columns have had their say. */
public final class ColumnEvidence {
    private static final Pattern A_UUID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    /** A lone F may be a sex, and a lone NO a country. */
    private static final Set<Set<String>> TRUTHS = Set.of(
            Set.of("true", "false"),
            Set.of("true"),
            Set.of("false"),
            Set.of("yes", "no"),
            Set.of("y", "n"),
            Set.of("t", "f"));

    private static final int GLANCE = 200;

    private final ColumnTexts texts;
    private final Optional<Times> times;
    private final Optional<Numbers> numbers;
    private final Optional<String> whyText;

    /** Tries all cells. The column's name decides only where they leave a choice. */
    public ColumnEvidence(String name, ColumnTexts texts) {
        this.texts = texts;
        this.times = texts.size() == 0 ? Optional.empty() : Times.of(name, texts);
        this.numbers = texts.size() == 0 || times.isPresent() ? Optional.empty() : Numbers.of(name, texts);
        this.whyText = numbers.flatMap(Numbers::whyText);
    }

    Optional<Numbers> quantities() {
        return numbers.filter(unused -> whyText.isEmpty());
    }

    Optional<String> shownOrder() {
        return times.flatMap(Times::shownOrder);
    }

    /** The narrowest reading that loses nothing of any value. */
    public Reading reading(Habits habits) {
        return times.map(found -> found.reading(habits))
                .or(() -> whyText.map(Reading::text))
                .or(() -> numbers.map(found -> found.reading(habits)))
                .orElseGet(this::other);
    }

    private Reading other() {
        if (texts.size() == 0) {
            return Reading.text("The sample has no value here, so its type is open.");
        }
        Set<String> words = texts.values()
                .limit(GLANCE)
                .map(text -> text.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        if (TRUTHS.contains(words)) {
            return Reading.of(boolean.class);
        }
        if (texts.values().allMatch(A_UUID.asMatchPredicate())) {
            return Reading.of(UUID.class);
        }
        return nearly(Look.NUMBER, "numbers")
                .or(() -> nearly(Look.TIME, "dates or times"))
                .orElse(Reading.of(String.class));
    }

    /** Names the few cells that keep a column from a type. */
    private Optional<Reading> nearly(Look look, String noun) {
        long alike = texts.values()
                .limit(GLANCE)
                .filter(text -> Look.of(text) == look)
                .count();
        if (alike < 0.7 * Math.min(GLANCE, texts.size()) || texts.first().matches("\\d+(\\.\\d+){2,}")) {
            return Optional.empty();
        }
        List<String> others = texts.values()
                .filter(text -> Look.of(text) != look)
                .distinct()
                .limit(4)
                .map(Escapes::excerpt)
                .toList();
        return Optional.of(Reading.text(
                others.isEmpty()
                        ? "These look like " + noun + ", but no one spelling reads them all."
                        : "Mostly " + noun + ", but not "
                                + String.join(", ", others.subList(0, Math.min(3, others.size())))
                                + (others.size() > 3
                                        ? " and others."
                                        : ". If that means no value, infer with --null.")));
    }
}
