package io.splitwright.runtime.format.binding.positions;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.runtime.format.scan.ReadContext;
import io.splitwright.runtime.format.scan.RecordDecoder;
import io.splitwright.runtime.format.scan.Survey;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.BadCells;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a record from characters in set places.
 *
 * @param <T> the type of the records
 */
public abstract class LineDecoder<T> extends RecordDecoder<T> {
    private final LineShape layout;
    private final ColumnSyntax syntax;
    private final LineRules rules;
    private final Line line;
    private final Charset charset;
    private @Nullable ColumnMap map;
    private @Nullable ByteWidths byteWidths;

    protected LineDecoder(ReadContext context, FileShape options, LineShape layout) {
        super(context);
        this.charset = options.charset();
        this.layout = layout;
        this.syntax = new ColumnSyntax(options.bufferCharset(), layout.mark(), false);
        this.rules = new LineRules(layout, syntax.charset());
        this.line = new Line(layout, options, syntax);
    }

    /** Takes each field and gap of the line in turn, and builds the record. */
    protected abstract T read(Line in);

    /** Decodes only what is asked for, or gives false. */
    protected boolean projectFields(Line in, Projection out) {
        return false;
    }

    /** Says where each field lies. */
    protected abstract void map(ColumnMap map);

    protected final ColumnReader column(PaddedField column) {
        return ColumnReader.of(column, syntax);
    }

    @Override
    public final Optional<Survey> startFile() {
        if (map == null) {
            map = new ColumnMap();
            map(map);
            byteWidths = layout.unit() == LineShape.Unit.AUTO ? new ByteWidths(layout.width(), map, charset) : null;
        }
        return map.survey(record -> {
            view(record);
            return line::at;
        });
    }

    @Override
    public final boolean project(Window in, Projection out) throws IOException {
        view(in);
        return projectFields(line, out);
    }

    @Override
    public final T decode(Window in) throws IOException {
        view(in);
        try {
            return read(line);
        } catch (BadRecordException e) {
            Stream<BadRecordException> all = Objects.requireNonNull(map).fields().stream()
                    .filter(ColumnMap.Placed::isUsed)
                    .flatMap(field -> faultOf(field).stream());
            BadRecordException joined = BadCells.join(e, all);
            throw new BadRecordException(joined.getMessage() + line.context(), joined);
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
