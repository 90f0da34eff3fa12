package io.splitwright.runtime.format.layout;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.binding.variants.RowVariantsDecoder;
import io.splitwright.runtime.format.framing.lines.LineFramer;
import io.splitwright.runtime.format.framing.quoted.CutSearch;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.Sealer;
import java.io.IOException;
import java.util.function.Supplier;

/** Rows of several types. They have no one shape to go by, so a start after a cut is always proven. */
public record VariantRowFrames(Dialect dialect) implements Frames<RowVariantsDecoder<?>> {
    @Override
    public Supplier<Framer> newFramers(FileShape shape, RowVariantsDecoder<?> decoder, Settings settings) {
        return () -> new Framer() {
            @Override
            public void readHeader(Window in) throws IOException {
                new LineFramer(shape.bufferCharset()).skipTitles(in, dialect.skipLines());
            }

            @Override
            public boolean scan(Window in) throws IOException {
                return decoder.scan(in);
            }

            @Override
            public boolean seekStart(Window in, long first, long cut) throws IOException {
                new CutSearch(decoder.grammar(), CutSearch.ANY_WIDTH).seek(in, first, cut);
                return true;
            }
        };
    }

    @Override
    public Sealer newSealer(FileShape shape, Settings settings) {
        return new RowFrames(dialect).newSealer(shape, settings);
    }
}
