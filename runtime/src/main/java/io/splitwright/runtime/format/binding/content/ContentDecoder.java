package io.splitwright.runtime.format.binding.content;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.scan.ReadContext;
import io.splitwright.runtime.format.scan.RecordDecoder;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.TextDecoder;
import java.io.IOException;

/**
 * Builds a record whose content is a frame's payload, through {@link #text}, {@link #bytes} or {@link #content}.
 *
 * @param <T> the record type
 */
public abstract class ContentDecoder<T> extends RecordDecoder<T> {
    private final TextDecoder text;

    protected ContentDecoder(ReadContext context, FileShape shape) {
        super(context);
        this.text = new TextDecoder(shape);
    }

    /** Takes the file's header, which is framed in the window as a payload is. An exception fails the task. */
    public void decodeHeader(Window in) throws IOException {}

    protected final String text(Window in) {
        return text.decode(in.bytes(), in.from(), in.to());
    }

    protected final byte[] bytes(Window in) {
        return in.copyContent();
    }

    protected final <C> C content(Window in, ContentCodec<C> codec) throws IOException {
        return context().decode(codec, in.copyContent());
    }
}
