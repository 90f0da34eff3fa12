package io.splitwright.runtime.format.layout;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.binding.positions.Controls;
import io.splitwright.runtime.format.binding.positions.LineRules;
import io.splitwright.runtime.format.binding.positions.LineShape;
import io.splitwright.runtime.format.binding.variants.PlacedVariantsDecoder;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.sink.Sealer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Supplier;

/** Fixed-width records without line ends, whose width goes by their tag. */
public record UnlinedVariantFrames(List<LineShape> byVariant) implements Frames<PlacedVariantsDecoder<?>> {
    @Override
    public Supplier<Framer> newFramers(FileShape shape, PlacedVariantsDecoder<?> decoder, Settings settings) {
        Charset charset = shape.bufferCharset();
        LineRules rules = new LineRules(byVariant.get(0), charset);
        List<UnlinedFramer> framers = byVariant.stream()
                .map(lines -> new UnlinedFramer(lines, rules, charset))
                .toList();
        return () -> in -> {
            // A line end has no tag. Any of the framers passes over it at the end of the file, and refuses it
            // elsewhere.
            if (Controls.shiftsColumns(rules.character(in.bytes()[in.position()]))) {
                return framers.get(0).scan(in);
            }
            int variant;
            try {
                variant = decoder.variantAt(in);
            } catch (BadRecordException e) {
                throw new FramingException("the end of this record cannot be told: " + e.getMessage(), e);
            }
            return framers.get(variant).scan(in);
        };
    }

    @Override
    public Sealer newSealer(FileShape shape, Settings settings) {
        return (out, from) -> {};
    }
}
