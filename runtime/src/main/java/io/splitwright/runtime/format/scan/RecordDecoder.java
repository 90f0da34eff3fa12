package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FramingException;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The reading half of a binding: it builds a record from bytes that a framing has found. It touches no storage, so its
 * failures are bad records. Generated code extends it, and an instance serves one thread.
 *
 * @param <T> the record type
 */
public abstract class RecordDecoder<T> {
    private final ReadContext context;

    protected RecordDecoder(ReadContext context) {
        this.context = context;
    }

    /**
     * Builds the record that is framed in the window. An exception, other than a {@link FramingException}, makes it a bad
     * record, whose bytes are then copied from the window: leave them as they are.
     */
    public abstract T decode(Window in) throws IOException;

    /** Decodes only what {@code out} asks for, and builds no record. It gives false, and does nothing, if it cannot. */
    public boolean project(Window in, Projection out) throws IOException {
        return false;
    }

    /** Frames all that the window holds as one record, for the payload of a framing that is not this binding's own. */
    public void frameWhole(Window payload) throws IOException {
        payload.frame(payload.position(), payload.limit(), payload.limit());
    }

    /** Begins a file whose header has been read. It gives a survey if there are spellings to settle. */
    public Optional<Survey> startFile() {
        return Optional.empty();
    }

    /** Takes a record that lies before the piece, in case it is the parent of one within. It may throw for a bad one. */
    public void recall(Window in) throws IOException {}

    /** Takes the file's trailer, which is framed in the window, and gives the count that it promises. */
    public OptionalLong decodeTrailer(Window in) throws IOException {
        return OptionalLong.empty();
    }

    /** Builds a record that has no others beside it to settle its spellings. */
    public final T decodeAlone(Window in) throws IOException {
        Optional<Survey> survey = startFile();
        if (survey.isPresent()) {
            survey.get().see(in);
            survey.get().settle();
        }
        return decode(in);
    }

    protected final <P> Optional<P> optionalParent(Class<P> type) {
        return context.lineage().find(type);
    }

    protected final <P> P parent(Class<P> type) {
        return optionalParent(type)
                .orElseThrow(() -> new BadRecordException("no " + type.getSimpleName()
                        + " comes before it in the file. If that is allowed, make its @Parent an Optional"));
    }

    protected final ReadContext context() {
        return context;
    }

    protected final Settings settings() {
        return context.settings();
    }

    protected final String filePath() {
        return context.piece().relativePath();
    }

    protected final long fileSize() {
        return context.piece().knownLength();
    }

    protected final Instant modifiedAt() {
        return Instant.ofEpochMilli(context.piece().modifiedAt());
    }

    protected final long offset() {
        return context.offset();
    }
}
