package io.splitwright.runtime.hadoop.input;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.store.Piece;
import org.apache.hadoop.io.Text;

/**
 * Keys each record, which is a whole file, by its relative path.
 *
 * @param <V> the record type
 */
public abstract class PathRecordReader<V> extends PieceRecordReader<Text, V> {
    protected PathRecordReader(RecordFormat<V> format) {
        super(format);
    }

    @Override
    final Text keyOf(Piece piece, long offset) {
        return new Text(piece.relativePath());
    }
}
