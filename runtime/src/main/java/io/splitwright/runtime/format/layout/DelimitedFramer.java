package io.splitwright.runtime.format.layout;

import io.splitwright.runtime.format.binding.cells.RowDecoder;
import io.splitwright.runtime.format.binding.cells.Rows;
import io.splitwright.runtime.format.framing.lines.LineFramer;
import io.splitwright.runtime.format.framing.quoted.CutSearch;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.scan.Window;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Frames one piece of a delimited file. */
public final class DelimitedFramer implements Framer {
    private final int skipLines;
    private final RowDecoder<?> decoder;
    private final Charset charset;
    private @Nullable Rows rows;
    private long enteredAt;
    private boolean hasRow = true;

    DelimitedFramer(int skipLines, RowDecoder<?> decoder, Charset charset) {
        this.skipLines = skipLines;
        this.decoder = decoder;
        this.charset = charset;
    }

    @Override
    public void readHeader(Window in) throws IOException {
        new LineFramer(charset).skipTitles(in, skipLines);
        rows = decoder.bind(in);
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

    private Rows rows() {
        return Objects.requireNonNull(rows);
    }
}
