package io.splitwright.spark.read;

import io.splitwright.runtime.format.store.Piece;
import io.splitwright.spark.rows.Scalas;
import java.io.Serializable;
import java.util.Map;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.jspecify.annotations.Nullable;

/** What a task must know of a file beyond what Spark tells it. */
record Listed(String location, int relativeStart, ScanShares.@Nullable Scan scan) implements Serializable {
    private static final String KEY = "splitwright";

    static Listed of(PartitionedFile file) {
        return (Listed) file.otherConstantMetadataColumnValues().apply(KEY);
    }

    scala.collection.immutable.Map<String, Object> toMetadata() {
        return Scalas.map(Map.of(KEY, this));
    }

    Piece piece(PartitionedFile file) {
        return new Piece(
                location, relativeStart, file.start(), file.length(), file.fileSize(), file.modificationTime());
    }
}
