package io.splitwright.runtime.format.binding.binary;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.binding.positions.ColumnMap;
import io.splitwright.runtime.format.binding.positions.ColumnReader;
import io.splitwright.runtime.format.binding.positions.ColumnSyntax;
import io.splitwright.runtime.format.binding.positions.PaddedField;
import io.splitwright.runtime.format.scan.Measured;
import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.runtime.format.scan.ReadContext;
import io.splitwright.runtime.format.scan.RecordDecoder;
import io.splitwright.runtime.format.scan.Survey;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.BadCells;
import io.splitwright.runtime.format.text.BadField;
import io.splitwright.runtime.format.text.DecimalMark;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Builds a record from binary fields that stand side by side.
 *
 * @param <T> the record type
 */
public abstract class BinaryDecoder<T> extends RecordDecoder<T> implements Measured {
    private final ByteOrder declaredOrder;
    private final long maxRecordSize;
    private final ColumnSyntax syntax;
    private final BinaryIn fields;
    private final Ruler ruler;
    private final LaterFaults laterFaults;

    /** The payload that was framed last, filled up, if it was short. */
    private byte @Nullable [] filled;

    /** Holds one record of a declared size, so that no length can reach into the next. */
    private @Nullable Window padded;

    protected BinaryDecoder(ReadContext context, FileShape shape, ByteOrder order, DecimalMark mark) {
        super(context);
        this.declaredOrder = order;
        this.maxRecordSize = shape.maxRecordSize();
        this.syntax = new ColumnSyntax(shape.charset(), mark, true);
        this.fields = new BinaryIn(shape, syntax);
        this.ruler = new Ruler(fields);
        this.laterFaults = new LaterFaults(fields, shape.charset());
        fields.order(order);
    }

    /** Passes over each field of a record. */
    protected abstract void measure(Ruler in) throws IOException;

    /** Takes each field and gap in turn, and builds the record. */
    protected abstract T read(BinaryIn in);

    /** Decodes only what is asked for, or gives false. */
    protected boolean projectFields(BinaryIn in, Projection out) {
        return false;
    }

    /** Passes over each field of the file's header. */
    protected void measureFileHeader(Ruler in) throws IOException {}

    /** Builds and keeps the file's header. */
    protected void readFileHeader(BinaryIn in) {}

    /** Says where the fields of text lie, if any of them has a spelling to settle. */
    protected void map(ColumnMap map) {}

    /** Whether a payload may end before its record does. */
    protected boolean takesShortPayloads() {
        return false;
    }

    /** The size that each record is padded to, or 0. */
    protected int paddedSize() {
        return 0;
    }

    protected final ColumnReader column(PaddedField column) {
        laterFaults.know(PaddedField.label(column.name()), column.width());
        return ColumnReader.of(column, syntax);
    }

    @Override
    public final long sizeAt(Window in) throws IOException {
        return paddedSize() > 0 ? paddedSize() : sizeOfFields(in);
    }

    private long sizeOfFields(Window in) throws IOException {
        measure(ruler.restart(in));
        return ruler.size();
    }

    @Override
    public final long headerSizeAt(Window in) throws IOException {
        fields.order(declaredOrder);
        measureFileHeader(ruler.restart(in));
        return ruler.size();
    }

    @Override
    public final void decodeHeader(Window in) {
        fields.order(declaredOrder);
        readFileHeader(fields.moveTo(in.bytes(), in.position()));
    }

    @Override
    public final Optional<Survey> startFile() {
        ColumnMap map = new ColumnMap();
        map(map);
        return map.survey(record -> field -> fieldsAt(record, field.start()).next(field.reader()));
    }

    @Override
    public final void frameWhole(Window payload) throws IOException {
        long size;
        try {
            size = sizeAt(payload);
        } catch (FramingException e) {
            throw new BadRecordException("the payload of " + payload.available() + " bytes ends within its fields", e);
        }
        boolean isShort = size > payload.available() && size <= maxRecordSize && takesShortPayloads();
        filled = isShort ? fields.fill(payload.bytes(), payload.position(), payload.available(), (int) size) : null;
        if (size != payload.available() && !isShort) {
            throw new BadRecordException(
                    "the payload has " + payload.available() + " bytes, but its fields take " + size);
        }
        super.frameWhole(payload);
    }

    @Override
    public final boolean project(Window in, Projection out) {
        checkRoom(in);
        return projectFields(fieldsAt(in, 0), out);
    }

    @Override
    public final T decode(Window in) {
        checkRoom(in);
        try {
            return read(fieldsAt(in, 0));
        } catch (BadField e) {
            throw new BadCells(
                    String.valueOf(e.getMessage()), e, () -> laterFaults.from(e, () -> read(fieldsAt(in, 0))));
        }
    }

    private void checkRoom(Window record) {
        if (paddedSize() == 0) {
            return;
        }
        if (padded == null) {
            padded = Window.forPayloads();
        }
        long size;
        try {
            size = sizeOfFields(padded.hold(record));
        } catch (IOException e) {
            throw new BadRecordException(
                    "a count, a length or a tag is impossible in a record of " + paddedSize() + " bytes", e);
        }
        if (size > paddedSize()) {
            throw overRecordSize(size, paddedSize());
        }
    }

    static BadRecordException overRecordSize(long size, int recordSize) {
        return new BadRecordException("the fields take " + size + " bytes, but recordSize is " + recordSize);
    }

    private BinaryIn fieldsAt(Window record, int offset) {
        return filled == null ? fields.moveTo(record.bytes(), record.from() + offset) : fields.moveTo(filled, offset);
    }
}
