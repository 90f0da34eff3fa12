package io.splitwright.runtime.format.text;

import io.splitwright.runtime.BadRecordException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that is wrong with a record's fields, so that one run shows it. */
public final class BadCells extends BadRecordException {
    private static final long serialVersionUID = 1L;
    private static final int MOST_SHOWN = 50;

    private final transient Supplier<List<BadRecordException>> faults;

    /** Where finding the {@code faults} takes long, the message may tell only of the first. */
    public BadCells(String message, BadRecordException first, Supplier<List<BadRecordException>> faults) {
        super(message, first);
        this.faults = faults;
    }

    /** The fault that stopped decoding, followed by those of the record's other fields. */
    public static BadRecordException join(BadRecordException first, Stream<BadRecordException> all) {
        List<BadRecordException> faults = all.collect(Collectors.toCollection(ArrayList::new));
        List<String> others = faults.stream()
                .map(fault -> String.valueOf(fault.getMessage()))
                .filter(message -> !message.equals(first.getMessage()))
                .toList();
        if (others.size() == faults.size()) {
            faults.add(0, first);
        }
        if (faults.size() == 1) {
            return first;
        }
        String shown = others.stream().limit(MOST_SHOWN).map(". "::concat).collect(Collectors.joining());
        String rest = others.size() > MOST_SHOWN ? ". " + (others.size() - MOST_SHOWN) + " more fields are bad" : "";
        return new BadCells(first.getMessage() + shown + rest, first, () -> faults);
    }

    /** One for each bad field. Ask before the reader moves on. */
    public List<BadRecordException> faults() {
        return faults.get();
    }
}
