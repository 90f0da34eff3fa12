package io.splitwright.runtime.hadoop.input;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.store.Piece;
import org.apache.hadoop.io.LongWritable;

/**
 * Keys each record by its offset.
 *
 * @param <V> the record type
 */
public abstract class OffsetRecordReader<V> extends PieceRecordReader<LongWritable, V> {
    protected OffsetRecordReader(RecordFormat<V> format) {
        super(format);
    }

    @Override
    final LongWritable keyOf(Piece piece, long offset) {
        return new LongWritable(offset);
    }
}
