package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FormatCounter;
import java.io.IOException;

/** Calls a content's codec. An engine that shows content as bytes keeps them here, so that it never has to encode. */
public interface Decoding {
    void count(FormatCounter counter);

    default <C> C decode(ContentCodec<C> codec, byte[] bytes) throws IOException {
        return codec.decode(bytes, this::count);
    }
}
