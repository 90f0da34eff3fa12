package io.splitwright.runtime.format.text;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** How often each of two spellings was seen. The commoner wins, and of equals the first. */
final class Votes<T> {
    private final Map<T, Integer> counts = new LinkedHashMap<>();

    void add(T spelling) {
        counts.merge(spelling, 1, Integer::sum);
    }

    Optional<T> winner() {
        return counts.entrySet().stream()
                .reduce((first, next) -> next.getValue() > first.getValue() ? next : first)
                .map(Map.Entry::getKey);
    }
}
