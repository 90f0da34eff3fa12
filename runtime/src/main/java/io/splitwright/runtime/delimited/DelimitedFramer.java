package io.splitwright.runtime.delimited;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.field.BadCells;
import io.splitwright.runtime.frame.Framer;
import io.splitwright.runtime.frame.LineFramer;
import io.splitwright.runtime.frame.Window;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Frames one piece of a delimited file. */
final class DelimitedFramer implements Framer {
    private final Dialect dialect;
    private final Columns columns;
    private final Charset charset;
    private @Nullable Rows rows;
    private long enteredAt;
    private boolean hasRow = true;

    DelimitedFramer(Dialect dialect, Columns columns, Charset charset) {
        this.dialect = dialect;
        this.columns = columns;
        this.charset = charset;
    }

    @Override
    public void readHeader(Window in) throws IOException {
        LineFramer lines = new LineFramer(charset);
        for (int i = 0; i < dialect.skipLines && in.require(1); i++) {
            in.begin();
            lines.skipLine(in);
            in.passOver(FormatCounter.TITLE_LINES);
        }
        Optional<Binding> byName =
                dialect.header ? new HeaderSearch(dialect, columns, charset).find(in) : Optional.empty();
        rows = new Rows(byName.orElseGet(() -> Binding.byPosition(dialect, columns, charset)), columns);
        rows.settleConventions(in);
        enteredAt = in.offset();
    }

    @Override
    public boolean scan(Window in) throws IOException {
        return rows().scan(in);
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        hasRow = new CutSearch(rows().grammar, rows().width()).seek(in, first, cut);
        enteredAt = in.offset();
        return true;
    }

    /** A search passes over the true reading only for its malformed rows, so a piece that has none need not check. */
    @Override
    public boolean mayGuessWrong(Window in, long cut) {
        return hasRow && in.seeksCheaply() && (rows().sawMalformed() || cut - enteredAt < CutSearch.GUESSING_REACH);
    }

    /** Adds the faults of the last record's other cells. */
    BadRecordException withOtherFaults(BadRecordException first) {
        return BadCells.join(first, rows().faults());
    }

    /** The record that was framed last. */
    Row row() {
        return rows().row;
    }

    private Rows rows() {
        return Objects.requireNonNull(rows);
    }
}
