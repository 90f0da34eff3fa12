package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.format.schema.RecordSchema;

/**
 * Where a job writes records of one type. Each is equal only to itself.
 *
 * @param <T> the record type
 */
public final class Destination<T> {
    private final String folder;
    private final RecordSchema<T> schema;
    private final boolean ofMaps;

    Destination(String folder, RecordSchema<T> schema, boolean ofMaps) {
        this.folder = folder;
        this.schema = schema;
        this.ofMaps = ofMaps;
    }

    /** The name of an {@code Output} parameter, or empty for the job's results. */
    public String folder() {
        return folder;
    }

    public RecordSchema<T> schema() {
        return schema;
    }

    /** Whether it is an {@code Output} that a step before the shuffle takes. */
    public boolean isOfMaps() {
        return ofMaps;
    }
}
