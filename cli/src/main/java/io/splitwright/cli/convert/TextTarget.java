package io.splitwright.cli.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.cli.rows.RowText;
import io.splitwright.runtime.format.compression.Codec;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lines of text. Each piece is compressed by itself, and the streams follow each other. */
record TextTarget<T>(Supplier<RowText<T>> texts, @Nullable Codec codec) implements Target<T> {
    @Override
    public PieceWriter<T> newPiece(boolean first, OutputStream piece) throws IOException {
        RowText<T> text = texts.get();
        OutputStream out = codec == null ? piece : new BufferedOutputStream(codec.create(piece), 64 << 10);
        out.write((first ? text.header() : "").getBytes(UTF_8));
        return new PieceWriter<>() {
            @Override
            public void write(T record) throws IOException {
                out.write(text.line().apply(record).getBytes(UTF_8));
            }

            @Override
            public void finish() throws IOException {
                out.close();
            }
        };
    }
}
