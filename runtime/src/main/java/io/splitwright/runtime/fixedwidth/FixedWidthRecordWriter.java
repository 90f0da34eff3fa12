package io.splitwright.runtime.fixedwidth;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.column.Column;
import io.splitwright.runtime.column.ColumnOutput;
import io.splitwright.runtime.column.ColumnSyntax;
import io.splitwright.runtime.column.ColumnWriter;
import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.frame.RecordBuffer;
import io.splitwright.runtime.splittable.SplittableRecordWriter;

/**
 * Writes fixed-width records.
 *
 * @param <K> the type of the keys, which are ignored
 * @param <V> the type of the records
 */
public abstract class FixedWidthRecordWriter<K, V> extends SplittableRecordWriter<K, V> {
    private final FixedWidthLayout layout;
    private final ColumnSyntax syntax;
    private final LineRules rules;
    private final ColumnOutput fields;
    private final byte[] lineEnd;

    protected FixedWidthRecordWriter(FrameOptions options, FixedWidthLayout layout) {
        super(options);
        this.layout = layout;
        this.syntax = new ColumnSyntax(options.bufferCharset(), layout.mark(), false);
        this.rules = new LineRules(layout, syntax.charset());
        this.fields = new ColumnOutput(syntax.charset(), rules.blank());
        this.lineEnd = layout.terminator().getBytes(syntax.charset());
    }

    /** Puts each field and gap in turn. */
    protected abstract void put(V record, ColumnOutput out);

    protected final ColumnWriter column(Column column) {
        return new ColumnWriter(column, syntax);
    }

    @Override
    protected final void encodeHeader(RecordBuffer out, long count) {
        fields.start(out);
        for (int i = 0; i < layout.skipped(); i++) {
            fields.skip(layout.hasLines() ? 0 : layout.width());
            out.put(lineEnd);
        }
    }

    @Override
    protected final void encode(V record, RecordBuffer out) {
        fields.start(out);
        try {
            put(record, fields);
        } catch (BadRecordException e) {
            throw fields.located(e);
        }
        checkReadsBack(out.bytes(), out.recordStart(), out.size());
        out.put(lineEnd);
        out.countAsFraming(lineEnd.length);
    }

    private void checkReadsBack(byte[] bytes, int from, int to) {
        if (rules.contentFrom(bytes, from, to) > from) {
            throw new BadRecordException("it starts with U+FEFF, which would read back as a byte-order mark");
        }
        if (rules.isComment(bytes, from, to)) {
            throw new BadRecordException("it would read back as a comment");
        }
        if (rules.isColumnNames(bytes, from, to)) {
            throw new BadRecordException("it would read back as the names of the columns");
        }
    }
}
