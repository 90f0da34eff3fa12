package io.splitwright.runtime.format.sink;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import java.io.IOException;

/**
 * Lets any binding write the payload of another framing, whose charset need not be its own.
 *
 * @param <T> the record type
 */
public final class PayloadEncoder<T> extends RecordEncoder<T> {
    private final RecordEncoder<T> binding;
    private final RecordBuffer own;

    public PayloadEncoder(Settings settings, FileShape shape, RecordEncoder<T> binding) {
        super(settings);
        this.binding = binding;
        this.own = new RecordBuffer(shape.bufferCharset());
    }

    @Override
    public void encode(T record, RecordBuffer out) throws IOException {
        if (out.charset().equals(own.charset())) {
            binding.encode(record, out);
        } else {
            own.setSize(0);
            own.serve(out.served());
            binding.encode(record, own);
            out.put(own.bytes(), 0, own.size());
        }
    }

    @Override
    public void taken() {
        binding.taken();
    }
}
