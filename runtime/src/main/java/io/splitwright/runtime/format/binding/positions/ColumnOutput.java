package io.splitwright.runtime.format.binding.positions;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.FieldPrinter;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where generated code puts the fields of a record, one after the other. */
public class ColumnOutput {
    private final byte filler;
    private RecordBuffer buffer;
    private @Nullable ColumnWriter open;

    /** Takes the byte that gaps are written with. */
    public ColumnOutput(Charset charset, byte filler) {
        this.filler = filler;
        this.buffer = new RecordBuffer(charset);
    }

    /** Begins a record at the end of {@code target}. */
    public final void start(RecordBuffer target) {
        buffer = target;
        open = null;
    }

    /** Begins a field of text. Print its value, then call {@link #end}. */
    public final FieldPrinter begin(ColumnWriter column) {
        open = column;
        return column.begin();
    }

    public final void end() {
        Objects.requireNonNull(open).putInto(buffer);
        open = null;
    }

    /** Writes a gap. */
    public final void skip(int count) {
        int from = buffer.size();
        Arrays.fill(buffer.reserve(count), from, from + count, filler);
        buffer.setSize(from + count);
    }

    /** Gives a value back, or refuses null. */
    public final <T> T required(String name, @Nullable T value) {
        if (value == null) {
            throw new BadRecordException(
                    "in " + PaddedField.label(name) + ", the value is null, which cannot be stored");
        }
        return value;
    }

    /** Adds the field that was being printed, if any, to the cause of a refusal. */
    public final BadRecordException located(BadRecordException cause) {
        return open == null
                ? cause
                : new BadRecordException("in " + PaddedField.label(open.name()) + ", " + cause.getMessage(), cause);
    }

    protected final RecordBuffer buffer() {
        return buffer;
    }
}
