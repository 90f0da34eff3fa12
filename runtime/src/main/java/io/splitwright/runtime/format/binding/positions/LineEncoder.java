package io.splitwright.runtime.format.binding.positions;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.sink.RecordEncoder;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * Puts a record's characters in their places.
 *
 * @param <T> the type of the records
 */
public abstract class LineEncoder<T> extends RecordEncoder<T> {
    private final LineShape layout;
    private final ColumnSyntax syntax;
    private final LineRules rules;
    private final ColumnOutput fields;
    private final byte[] lineEnd;
    private final @Nullable Charset countedIn;

    protected LineEncoder(Settings settings, FileShape options, LineShape layout) {
        super(settings);
        this.layout = layout;
        this.countedIn = layout.unit() == LineShape.Unit.BYTES ? options.charset() : null;
        this.syntax = new ColumnSyntax(options.bufferCharset(), layout.mark(), false);
        this.rules = new LineRules(layout, syntax.charset());
        this.fields = new ColumnOutput(syntax.charset(), rules.blank());
        this.lineEnd = layout.terminator().getBytes(syntax.charset());
    }

    /** Puts each field and gap in turn. */
    protected abstract void put(T record, ColumnOutput out);

    protected final ColumnWriter column(PaddedField column) {
        return new ColumnWriter(column, syntax, countedIn);
    }

    @Override
    public final void encodeHeader(RecordBuffer out, long count) {
        fields.start(out);
        for (int i = 0; i < layout.skipped(); i++) {
            fields.skip(layout.hasLines() ? 0 : layout.width());
            out.put(lineEnd);
        }
    }

    @Override
    public final void encode(T record, RecordBuffer out) {
        int from = out.size();
        fields.start(out);
        try {
            put(record, fields);
        } catch (BadRecordException e) {
            throw fields.located(e);
        }
        checkReadsBack(out.bytes(), from, out.size());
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
