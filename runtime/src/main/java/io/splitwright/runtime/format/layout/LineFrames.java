package io.splitwright.runtime.format.layout;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.binding.positions.LineRules;
import io.splitwright.runtime.format.binding.positions.LineShape;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.scan.RecordDecoder;
import io.splitwright.runtime.format.sink.Sealer;
import java.nio.charset.Charset;
import java.util.function.Supplier;

/** Lines of one width, or runs of so many characters without line ends. */
public record LineFrames(LineShape lines) implements Frames<RecordDecoder<?>> {
    @Override
    public Supplier<Framer> newFramers(FileShape shape, RecordDecoder<?> decoder, Settings settings) {
        Charset charset = shape.bufferCharset();
        LineRules rules = new LineRules(lines, charset);
        return () ->
                lines.hasLines() ? new LinedFramer(lines, rules, charset) : new UnlinedFramer(lines, rules, charset);
    }

    @Override
    public Sealer newSealer(FileShape shape, Settings settings) {
        return Sealer.ending(lines.terminator().getBytes(shape.bufferCharset()));
    }
}
