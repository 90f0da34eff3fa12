package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.BadRecordException;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalLong;

/** Fills a projection, and gives that in place of the record. Where the binding cannot, it gives the record. */
public final class ProjectingDecoder extends RecordDecoder<Object> {
    private final RecordDecoder<?> binding;
    private final Projection out;

    public ProjectingDecoder(ReadContext context, RecordDecoder<?> binding, Projection out) {
        super(context);
        this.binding = binding;
        this.out = out;
    }

    @Override
    public Object decode(Window in) throws IOException {
        try {
            return binding.project(in, out) ? out : binding.decode(in);
        } catch (BadRecordException e) {
            // Its error tells of every bad field.
            Object unused = binding.decode(in);
            throw e;
        }
    }

    @Override
    public Optional<Survey> startFile() {
        return binding.startFile();
    }

    @Override
    public void recall(Window in) throws IOException {
        binding.recall(in);
    }

    @Override
    public OptionalLong decodeTrailer(Window in) throws IOException {
        return binding.decodeTrailer(in);
    }
}
