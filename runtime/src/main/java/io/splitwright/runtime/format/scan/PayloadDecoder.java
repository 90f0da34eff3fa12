package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.text.Conventions;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** Lets any binding read a payload that another framing has found. */
public final class PayloadDecoder<T> extends RecordDecoder<T> {
    private final RecordDecoder<T> binding;
    private final Window payload = Window.forPayloads();

    public PayloadDecoder(ReadContext context, RecordDecoder<T> binding) {
        super(context);
        this.binding = binding;
    }

    @Override
    public T decode(Window in) throws IOException {
        try {
            return binding.decode(framed(in));
        } catch (FramingException e) {
            // The outer framing still knows where the next record starts.
            throw new BadRecordException(String.valueOf(e.getMessage()), e);
        }
    }

    @Override
    public boolean project(Window in, Projection out) throws IOException {
        try {
            return binding.project(framed(in), out);
        } catch (FramingException e) {
            throw new BadRecordException(String.valueOf(e.getMessage()), e);
        }
    }

    @Override
    public void recall(Window in) throws IOException {
        try {
            binding.recall(framed(in));
        } catch (FramingException e) {
            throw new BadRecordException(String.valueOf(e.getMessage()), e);
        }
    }

    @Override
    public Optional<Survey> startFile() {
        return binding.startFile().map(survey -> new Survey() {
            @Override
            public void see(Window record) throws IOException {
                survey.see(framed(record));
            }

            @Override
            public boolean wantsMore() {
                return survey.wantsMore();
            }

            @Override
            public void settle() {
                survey.settle();
            }

            @Override
            public Map<String, Conventions> conventions() {
                return survey.conventions();
            }
        });
    }

    private Window framed(Window in) throws IOException {
        binding.frameWhole(payload.hold(in));
        return payload;
    }
}
