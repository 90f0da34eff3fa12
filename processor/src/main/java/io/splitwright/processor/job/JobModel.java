package io.splitwright.processor.job;

import com.palantir.javapoet.ClassName;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Plugin;
import java.util.Optional;

/**
 * A job whose steps line up.
 *
 * @param instance how to create the job's class, unless every step is static
 * @param reduction absent in a map-only job
 */
record JobModel(
        ClassName name, Optional<Plugin> instance, End input, Step map, Optional<Reduction> reduction, End output) {

    /** The record that a job reads or writes. */
    record End(Declaration record, boolean wholeFile, Optional<Double> maxShare) {}

    record Reduction(Step groupBy, Step reduce, FieldType key, FieldType value) {}
}
