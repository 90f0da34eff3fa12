package io.splitwright.runtime.format.text;

import io.splitwright.runtime.BadRecordException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts all that is wrong with a record in one message, so that one run shows it. */
public final class BadCells {
    private static final int MOST_SHOWN = 50;

    private BadCells() {}

    /** The fault that stopped decoding, followed by those of the record's other fields. */
    public static BadRecordException join(BadRecordException first, Stream<BadRecordException> all) {
        List<String> others = all.map(fault -> String.valueOf(fault.getMessage()))
                .filter(message -> !message.equals(first.getMessage()))
                .toList();
        if (others.isEmpty()) {
            return first;
        }
        String shown = others.stream().limit(MOST_SHOWN).collect(Collectors.joining(". "));
        String rest = others.size() > MOST_SHOWN ? ". " + (others.size() - MOST_SHOWN) + " more fields are bad" : "";
        return new BadRecordException(first.getMessage() + ". " + shown + rest, first);
    }
}
