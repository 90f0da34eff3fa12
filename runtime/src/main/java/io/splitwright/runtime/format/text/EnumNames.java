package io.splitwright.runtime.format.text;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The names of an enum's constants. A name is found as it is declared or, where only one constant fits, in any letter
 * case and with spaces or hyphens for underscores.
 *
 * @param <E> the enum
 */
@SuppressWarnings("EnumOrdinal") // Ordinals index a table that lives only in memory.
public final class EnumNames<E extends Enum<E>> {
    private final List<E> constants;
    private final byte[][] names;
    private final Map<String, List<E>> byLooseName = new HashMap<>();

    /** An open-addressed table of the constants with ASCII names, which are the same bytes in every charset. */
    private final @Nullable E[] table;

    private EnumNames(E[] values) {
        constants = List.of(values);
        names = new byte[values.length][];
        table = Arrays.copyOf(values, Integer.highestOneBit(values.length + 1) * 8);
        Arrays.fill(table, null);
        for (E constant : values) {
            byte[] name = constant.name().getBytes(StandardCharsets.UTF_8);
            names[constant.ordinal()] = name;
            byLooseName
                    .computeIfAbsent(loosen(constant.name()), key -> new ArrayList<>())
                    .add(constant);
            if (name.length == constant.name().length()) {
                int slot = slot(name, 0, name.length);
                while (table[slot] != null) {
                    slot = (slot + 1) & (table.length - 1);
                }
                table[slot] = constant;
            }
        }
    }

    /** Takes the result of the enum's {@code values()}. */
    public static <E extends Enum<E>> EnumNames<E> of(E[] values) {
        return new EnumNames<>(values);
    }

    byte[] utf8(E constant) {
        return names[constant.ordinal()];
    }

    E parse(TextField field) {
        if (field.start < field.end) {
            int slot = slot(field.bytes, field.start, field.end);
            for (E constant = table[slot]; constant != null; constant = table[slot]) {
                if (field.holds(names[constant.ordinal()], field.start, field.end)) {
                    return constant;
                }
                slot = (slot + 1) & (table.length - 1);
            }
        }
        return parseLoosely(field);
    }

    private E parseLoosely(TextField field) {
        field.plain(); // Refuses an empty or an endless field.
        String text = PlainText.plainSpaces(field.decode());
        List<E> fitting = byLooseName.getOrDefault(loosen(text), List.of());
        for (E constant : fitting) {
            if (fitting.size() == 1 || constant.name().equals(text)) {
                return constant;
            }
        }
        throw field.bad(
                fitting.isEmpty()
                        ? "is not one of " + constants.subList(0, Math.min(constants.size(), 30))
                                + "; add the constant, or read other spellings with @ConvertedBy"
                        : "could be any of " + fitting + "; settle it with @ConvertedBy");
    }

    private int slot(byte[] bytes, int from, int to) {
        int hash = ((bytes[from] * 31 + bytes[(from + to) >>> 1]) * 31 + bytes[to - 1]) * 31 + (to - from);
        return ((hash * 0x9E3779B9) >>> 12) & (table.length - 1);
    }

    private static String loosen(String name) {
        return name.toUpperCase(Locale.ROOT).replace(' ', '_').replace('-', '_');
    }
}
