package io.splitwright.processor.model;

import io.splitwright.annotations.SplitPolicy;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How a format's files are listed and cut, and what becomes of its bad records.
 *
 * @param maxShare the share of bad records that a task may skip; absent where the first one fails it
 */
public record Policies(
        List<String> include,
        boolean recursive,
        SplitPolicy.Mode mode,
        OptionalLong minSize,
        OptionalLong maxSize,
        double slop,
        boolean pack,
        Optional<Double> maxShare) {
    public static final double DEFAULT_SLOP = 1.1;
}
