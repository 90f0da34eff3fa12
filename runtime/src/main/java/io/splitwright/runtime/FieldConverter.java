package io.splitwright.runtime;

/**
 * Turns a field's text into a value and back, for {@code @ConvertedBy}. Each reader and writer has an instance of its
 * own, and calls it from one thread.
 *
 * @param <T> the type of the field
 */
public interface FieldConverter<T> {
    /** Parses a field that is not absent. Any exception means a bad record. */
    T parse(String text);

    /** Gives text that {@link #parse} turns back into an equal value. Shuffle keys are ordered by it. */
    String format(T value);
}
