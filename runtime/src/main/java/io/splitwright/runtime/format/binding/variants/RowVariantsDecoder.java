package io.splitwright.runtime.format.binding.variants;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.binding.cells.RowDecoder;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.Grammar;
import io.splitwright.runtime.format.scan.PayloadDecoder;
import io.splitwright.runtime.format.scan.ReadContext;
import io.splitwright.runtime.format.scan.RecordDecoder;
import io.splitwright.runtime.format.scan.Window;
import java.io.IOException;
import java.util.List;

/**
 * For delimited rows, whose number of cells goes by their tag.
 *
 * @param <T> the sealed interface
 */
public abstract class RowVariantsDecoder<T> extends VariantsDecoder<T> {
    private final CellTags tags;

    protected RowVariantsDecoder(
            ReadContext context,
            FileShape shape,
            Variants<T> variants,
            Dialect dialect,
            List<RecordDecoder<? extends T>> decoders) {
        super(
                context,
                variants,
                decoders.stream()
                        .<RecordDecoder<? extends T>>map(decoder -> new PayloadDecoder<>(context, decoder))
                        .toList());
        this.tags = new CellTags(variants, shape, dialect.under(context.settings()));
    }

    public final Grammar grammar() {
        return tags.grammar;
    }

    /** Frames a row of any width, and gives whether it is a record. */
    public final boolean scan(Window in) throws IOException {
        tags.scanner.scan(in);
        boolean isComment = tags.scanner.isComment();
        if (isComment || (!in.isOverlong() && tags.grammar.isBlank(in.bytes(), in.from(), in.to()))) {
            in.passOver(isComment ? FormatCounter.COMMENT_LINES : FormatCounter.EMPTY_ROWS);
            return false;
        }
        return true;
    }

    @Override
    public final void frameWhole(Window payload) throws IOException {
        try {
            if (!scan(payload) || payload.available() > 0) {
                throw unidentified(RowDecoder.notOneRow());
            }
        } catch (FramingException e) {
            throw unidentified(new BadRecordException(String.valueOf(e.getMessage()), e));
        }
    }

    @Override
    final int variantOf(Window in) {
        return tags.variantOf(in);
    }
}
