package io.splitwright.runtime;

/**
 * A further output of a {@code @FormatJob}, which a step takes as a parameter. Its records go to the folder that has
 * the parameter's name, in their own format, and are committed together with all else that the job writes.
 *
 * @param <T> a record with a layout
 */
@FunctionalInterface
public interface Output<T> {
    /** Writes a record. If a map step then rejects its input by throwing, the record is left out. */
    void write(T record);
}
