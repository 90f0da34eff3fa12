package io.splitwright.spark.read;

import io.splitwright.runtime.format.store.Piece;
import org.apache.hadoop.fs.FileStatus;

/**
 * A file to read.
 *
 * @param whole all of it
 * @param isCut whether Spark may cut it
 */
record SourceFile(Piece whole, FileStatus status, boolean isCut) {
    String location() {
        return whole.location();
    }
}
