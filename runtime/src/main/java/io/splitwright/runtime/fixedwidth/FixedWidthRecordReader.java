package io.splitwright.runtime.fixedwidth;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.column.Column;
import io.splitwright.runtime.column.ColumnMap;
import io.splitwright.runtime.column.ColumnReader;
import io.splitwright.runtime.column.ColumnSyntax;
import io.splitwright.runtime.field.BadCells;
import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.frame.Framer;
import io.splitwright.runtime.frame.FramingException;
import io.splitwright.runtime.frame.Window;
import io.splitwright.runtime.reject.BadRecordPolicy;
import io.splitwright.runtime.splittable.SplittableRecordReader;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
    private @Nullable ColumnMap map;
    private @Nullable ByteWidths byteWidths;

    protected FixedWidthRecordReader(FrameOptions options, FixedWidthLayout layout, BadRecordPolicy policy) {
        super(options, policy);
        this.layout = layout;
        this.syntax = new ColumnSyntax(options.bufferCharset(), layout.mark(), false);
        this.rules = new LineRules(layout, syntax.charset());
        this.line = new Line(layout, options, syntax);
    }

    /** Takes each field and gap of the line in turn, and builds the record. */
    protected abstract V read(Line in);

    /** Says where each field lies. */
    protected abstract void map(ColumnMap map);

    protected final ColumnReader column(Column column) {
        return new ColumnReader(column, syntax);
    }

    @Override
    protected final Framer newFramer() {
        if (map == null) {
            map = new ColumnMap();
            map(map);
            byteWidths = layout.checksBytes()
                    ? new ByteWidths(layout.width(), map, options().charset())
                    : null;
        }
        return layout.hasLines()
                ? new LinedFramer(layout, rules, syntax.charset(), this::settleConventions)
                : new UnlinedFramer(layout, rules, syntax.charset(), this::settleConventions);
    }

    private void settleConventions(Window in, Framer framer) throws IOException {
        Objects.requireNonNull(map).settleConventions(in, framer, ahead -> {
            try {
                view(ahead);
            } catch (FramingException e) {
                throw new BadRecordException(String.valueOf(e.getMessage()), e);
            }
            return line::at;
        });
    }

    @Override
    protected final V decode(Window in) throws IOException {
        view(in);
        try {
            return read(line);
        } catch (BadRecordException e) {
            Stream<BadRecordException> all = Objects.requireNonNull(map).fields().stream()
                    .filter(ColumnMap.Placed::isUsed)
                    .flatMap(field -> faultOf(field).stream());
            throw new BadRecordException(BadCells.join(e, all).getMessage() + line.context(), e);
        }
    }

    private void view(Window in) throws FramingException {
        byte[] bytes = in.bytes();
        int from = layout.hasLines() ? rules.contentFrom(bytes, in.from(), in.to()) : in.from();
        int to = layout.hasLines() ? rules.contentTo(bytes, from, in.to()) : in.to();
        if (rules.isColumnNames(bytes, from, to)) {
            throw new BadRecordException("the line holds the names of the columns. To pass over it, declare skipLines");
        }
        line.view(bytes, from, to);
        try {
            line.check();
        } catch (BadRecordException e) {
            throw new BadRecordException(e.getMessage() + line.context(), e);
        }
        if (byteWidths != null) {
            line.textIfShortAndWide().ifPresent(byteWidths::check);
        }
    }

    private Optional<BadRecordException> faultOf(ColumnMap.Placed field) {
        try {
            return field.type().faultOf(line.at(field));
        } catch (BadRecordException e) {
            return Optional.of(e);
        }
    }
}
