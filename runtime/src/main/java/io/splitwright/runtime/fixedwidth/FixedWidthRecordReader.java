package io.splitwright.runtime.fixedwidth;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.column.Column;
import io.splitwright.runtime.column.ColumnReader;
import io.splitwright.runtime.column.ColumnSyntax;
import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.frame.Framer;
import io.splitwright.runtime.frame.Window;
import io.splitwright.runtime.reject.BadRecordPolicy;
import io.splitwright.runtime.splittable.SplittableRecordReader;
import java.io.IOException;

/**
 * Reads fixed-width records.
 *
 * @param <V> the type of the records
 */
public abstract class FixedWidthRecordReader<V> extends SplittableRecordReader<V> {
    private final FixedWidthLayout layout;
    private final ColumnSyntax syntax;
    private final LineRules rules;
    private final Line line;

    protected FixedWidthRecordReader(FrameOptions options, FixedWidthLayout layout, BadRecordPolicy policy) {
        super(options, policy);
        this.layout = layout;
        this.syntax = new ColumnSyntax(options.bufferCharset(), layout.mark(), false);
        this.rules = new LineRules(layout, syntax.charset());
        this.line = new Line(layout, options, syntax);
    }

    /** Takes each field and gap of the line in turn, and builds the record. */
    protected abstract V read(Line in);

    protected final ColumnReader column(Column column) {
        return new ColumnReader(column, syntax);
    }

    @Override
    protected final Framer newFramer() {
        return layout.hasLines()
                ? new LinedFramer(layout, rules, syntax.charset())
                : new UnlinedFramer(layout, rules, syntax.charset());
    }

    @Override
    protected final V decode(Window in) throws IOException {
        byte[] bytes = in.bytes();
        int from = layout.hasLines() ? rules.contentFrom(bytes, in.from(), in.to()) : in.from();
        int to = layout.hasLines() ? rules.contentTo(bytes, from, in.to()) : in.to();
        if (rules.isColumnNames(bytes, from, to)) {
            throw new BadRecordException("the line holds the names of the columns. To pass over it, declare skipLines");
        }
        line.view(bytes, from, to);
        try {
            line.check();
            return read(line);
        } catch (BadRecordException e) {
            throw new BadRecordException(e.getMessage() + line.context(), e);
        }
    }
}
