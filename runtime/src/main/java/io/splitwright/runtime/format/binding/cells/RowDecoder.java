package io.splitwright.runtime.format.binding.cells;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FieldConverter;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.runtime.format.scan.ReadContext;
import io.splitwright.runtime.format.scan.RecordDecoder;
import io.splitwright.runtime.format.scan.Survey;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.BadCells;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Builds a record from the cells of a row.
 *
 * @param <T> the record type
 */
public abstract class RowDecoder<T> extends RecordDecoder<T> {
    /** Whether {@code 007} is bad in a column of whole numbers. */
    public static final Setting<Boolean> REFUSES_ZEROS =
            Setting.ofBoolean("splitwright.delimited.refuse.leading.zeros");

    private final boolean refusesZeros;
    private final Dialect dialect;
    private final Columns declared;
    private final Charset charset;
    private @Nullable Rows rows;

    protected RowDecoder(ReadContext context, FileShape shape, Dialect dialect, Columns columns) {
        super(context);
        this.dialect = dialect.under(context.settings());
        this.refusesZeros = REFUSES_ZEROS.get(context.settings(), false);
        this.declared = columns;
        this.charset = shape.bufferCharset();
    }

    /** Builds a record. An exception makes it a bad one. */
    protected abstract T decodeRow(Row row);

    /** Decodes only what is asked for, or gives false. */
    protected boolean projectFields(Row row, Projection out) {
        return false;
    }

    /** The converters, by the index of their column. */
    protected Map<Integer, FieldConverter<?>> converters() {
        return Map.of();
    }

    /** Binds the columns by the header at the window's position, which it passes over, or else by their places. */
    public final Rows bind(Window in) throws IOException {
        Columns columns = declared.convertedBy(converters());
        Optional<CellPlaces> byName =
                dialect.header() ? new HeaderSearch(dialect, columns, charset).find(in) : Optional.empty();
        CellPlaces places = byName.orElseGet(() -> CellPlaces.byPosition(dialect, columns, charset));
        Rows bound = new Rows(places.settledBy(in), columns);
        bound.passOverUnits(in);
        rows = bound;
        return bound;
    }

    @Override
    public final Optional<Survey> startFile() {
        return rows().survey();
    }

    @Override
    public final void frameWhole(Window payload) throws IOException {
        try {
            if (!rows().scan(payload) || payload.available() > 0) {
                throw notOneRow();
            }
        } catch (FramingException e) {
            throw new BadRecordException(String.valueOf(e.getMessage()), e);
        }
    }

    @Override
    public final boolean project(Window in, Projection out) {
        return !refusesZeros && projectFields(rows().row, out);
    }

    @Override
    public final T decode(Window in) {
        Rows bound = rows();
        try {
            if (refusesZeros) {
                bound.refuseLostZeros();
            }
            return decodeRow(bound.row);
        } catch (BadRecordException e) {
            throw BadCells.join(e, refusesZeros ? bound.faultsAndLostZeros() : bound.faults());
        }
    }

    public static BadRecordException notOneRow() {
        return new BadRecordException(
                "the payload is not one row, as it is empty or holds a line break outside quotes. If a line end follows each terminator, make it part of that");
    }

    private Rows rows() {
        if (rows == null) {
            Columns columns = declared.convertedBy(converters());
            rows = new Rows(CellPlaces.byPosition(dialect, columns, charset), columns);
        }
        return rows;
    }
}
