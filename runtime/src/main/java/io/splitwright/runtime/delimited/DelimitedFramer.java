package io.splitwright.runtime.delimited;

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

    DelimitedFramer(Dialect dialect, Columns columns, Charset charset) {
        this.dialect = dialect;
        this.columns = columns;
        this.charset = charset;
    }

    @Override
    public void readHeader(Window in) throws IOException {
        LineFramer lines = new LineFramer(charset);
        for (int i = 0; i < dialect.skipLines && in.require(1); i++) {
            lines.skipLine(in);
        }
        Optional<Binding> byName =
                dialect.header ? new HeaderSearch(dialect, columns, charset).find(in) : Optional.empty();
        rows = new Rows(byName.orElseGet(() -> Binding.byPosition(dialect, columns, charset)), columns);
    }

    @Override
    public boolean scan(Window in) throws IOException {
        return rows().scan(in);
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        new CutSearch(rows().grammar).seek(in, first, cut);
        return true;
    }

    /** The record that was framed last. */
    Row row() {
        return rows().row;
    }

    private Rows rows() {
        return Objects.requireNonNull(rows);
    }
}
