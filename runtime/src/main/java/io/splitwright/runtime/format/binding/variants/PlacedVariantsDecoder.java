package io.splitwright.runtime.format.binding.variants;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.scan.Measured;
import io.splitwright.runtime.format.scan.ReadContext;
import io.splitwright.runtime.format.scan.RecordDecoder;
import io.splitwright.runtime.format.scan.Window;
import java.io.IOException;
import java.util.List;

/**
 * For fixed-width and binary records.
 *
 * @param <T> the sealed interface
 */
public abstract class PlacedVariantsDecoder<T> extends VariantsDecoder<T> implements Measured {
    private final PlacedTags tags;
    private final long commonSize;

    /** Takes the size that all binary records have, or 0. A record of that size can be passed over whatever its tag. */
    protected PlacedVariantsDecoder(
            ReadContext context,
            FileShape shape,
            Variants<T> variants,
            long commonSize,
            List<RecordDecoder<? extends T>> decoders) {
        super(context, variants, decoders);
        this.tags = new PlacedTags(variants, shape);
        this.commonSize = commonSize;
    }

    /** The index of the type of the record at the window's position, which is not framed yet. */
    public final int variantAt(Window in) throws IOException {
        return tags.variantAt(in);
    }

    @Override
    public final long sizeAt(Window in) throws IOException {
        return commonSize > 0 ? commonSize : ((Measured) decoders.get(variantAt(in))).sizeAt(in);
    }

    @Override
    public final void frameWhole(Window payload) throws IOException {
        int variant;
        try {
            variant = variantAt(payload);
        } catch (BadRecordException e) {
            throw unidentified(e);
        }
        try {
            decoders.get(variant).frameWhole(payload);
        } catch (BadRecordException e) {
            throw failed(variant, e);
        }
    }

    @Override
    final int variantOf(Window in) {
        return tags.variantOf(in.bytes(), in.from(), in.to());
    }
}
