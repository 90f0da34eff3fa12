package io.splitwright.parquet;

import io.splitwright.runtime.format.scan.Projection;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A file that an engine fills through a {@link Projection}, so that no record is built. It is of no use after any failure. */
public final class ProjectedFile {
    private final ParquetField.Group root;
    private final RowGroups groups;
    private final Projection projection;
    private @Nullable IllegalArgumentException refusal;

    ProjectedFile(ParquetField.Group root, RowGroups groups) {
        this.root = root;
        this.groups = groups;
        this.projection = root.projection(groups.leaves, cause -> refusal = refusal != null ? refusal : cause);
    }

    public Projection projection() {
        return projection;
    }

    /**
     * Takes what a cursor has given: the projection, or a record that it had to build.
     *
     * @throws IllegalArgumentException if a column cannot hold its value
     */
    public void endRow(Object given) throws IOException {
        if (given != projection) {
            root.project(given, projection);
        }
        if (refusal != null) {
            throw refusal;
        }
        groups.endRow();
    }

    /** Completes the file and closes it. */
    public void finish() throws IOException {
        groups.finish();
    }
}
