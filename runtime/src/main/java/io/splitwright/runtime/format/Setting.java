package io.splitwright.runtime.format;

import io.splitwright.runtime.Settings;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * A {@code splitwright.*} job setting. A value that does not parse is an error, never a silent default.
 *
 * @param <T> the type of its value
 */
public record Setting<T>(String name, Function<String, T> parser) {
    /** A size of at least one byte. */
    public static Setting<Long> ofSize(String name) {
        return new Setting<>(name, text -> within(Sizes.parse(text), 1L, Long.MAX_VALUE));
    }

    /** A size from one byte to {@code most}. */
    public static Setting<Long> ofSize(String name, long most) {
        return new Setting<>(name, text -> {
            long size = Sizes.parse(text);
            if (size < 1 || size > most) {
                throw new IllegalArgumentException("it must be from 1 byte to " + Sizes.format(most));
            }
            return size;
        });
    }

    public static Setting<Long> ofLong(String name, long least, long most) {
        return new Setting<>(name, text -> within(Long.parseLong(text), least, most));
    }

    public static Setting<Double> ofDouble(String name, double least, double most) {
        return new Setting<>(name, text -> within(Double.parseDouble(text), least, most));
    }

    public static Setting<Boolean> ofBoolean(String name) {
        return new Setting<>(name, text -> switch (text.toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw new IllegalArgumentException("it must be true or false");
        });
    }

    /** The job's value, or else {@code declared}. */
    public T get(Settings settings, T declared) {
        return find(settings).orElse(declared);
    }

    public Optional<T> find(Settings settings) {
        String text = settings.get(name).orElse("").strip();
        try {
            return text.isEmpty() ? Optional.empty() : Optional.of(parser.apply(text));
        } catch (IllegalArgumentException e) {
            String cause = e instanceof NumberFormatException ? "it is not a number of this kind" : e.getMessage();
            throw new IllegalArgumentException("The setting " + name + " cannot be \"" + text + "\": " + cause, e);
        }
    }

    private static <N extends Comparable<N>> N within(N value, N least, N most) {
        if (value.compareTo(least) < 0 || value.compareTo(most) > 0) {
            throw new IllegalArgumentException("it must be from " + least + " to " + most);
        }
        return value;
    }

    @Override
    public String toString() {
        return name;
    }
}
