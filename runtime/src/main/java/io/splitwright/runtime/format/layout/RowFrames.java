package io.splitwright.runtime.format.layout;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.binding.cells.RowDecoder;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.sink.Sealer;
import java.util.function.Supplier;

/** Rows whose quoted cells may hold line breaks. */
public record RowFrames(Dialect dialect) implements Frames<RowDecoder<?>> {
    @Override
    public Supplier<Framer> newFramers(FileShape shape, RowDecoder<?> decoder, Settings settings) {
        return () -> new DelimitedFramer(dialect.skipLines(), decoder, shape.bufferCharset());
    }

    @Override
    public Sealer newSealer(FileShape shape, Settings settings) {
        return Sealer.ending(dialect.lineEnd().getBytes(shape.bufferCharset()));
    }
}
