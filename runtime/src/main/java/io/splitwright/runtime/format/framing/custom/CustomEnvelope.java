package io.splitwright.runtime.format.framing.custom;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Framing;
import io.splitwright.runtime.Framing.Frame;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.Envelope;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The user's own {@link Framing}. After a cut, it takes the first likely start from which likely frames follow one
 * another for some way. Frames within a payload are so passed over, because their run breaks where that payload ends.
 */
public final class CustomEnvelope implements Envelope {
    private final Framing framing;
    private final long lookAhead;

    private interface Question<T> {
        T ask(ByteBuffer bytes) throws IOException;
    }

    public CustomEnvelope(Framing framing, long lookAhead) {
        this.framing = framing;
        this.lookAhead = lookAhead;
    }

    @Override
    public void useHeader(byte[] header) throws IOException {
        try {
            framing.useHeader(ByteBuffer.wrap(header).asReadOnlyBuffer());
        } catch (IOException | RuntimeException e) {
            throw new BadRecordException(name() + " refuses the header: " + reason(e), e);
        }
    }

    @Override
    public boolean scan(Window in) throws IOException {
        Frame frame = ask(in, framing::measure);
        if (frame == null || !in.frameNext(frame.prefix(), frame.payload(), frame.suffix())) {
            throw new FramingException("the file ends within a frame. It is cut off or damaged");
        }
        if (!in.isOverlong()) {
            verify(view(in.bytes(), in.recordStart(), in.position()));
        }
        return true;
    }

    @Override
    public boolean framesArchives() {
        return framing.framesArchives();
    }

    @Override
    public boolean mayGuessWrong(Window in, long cut) {
        return framing instanceof Framing.Splittable;
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        if (!(framing instanceof Framing.Splittable splittable)) {
            return false;
        }
        Set<Long> followed = new HashSet<>();
        in.seek(cut);
        while (in.require(1)) {
            long candidate = in.offset();
            boolean confirmed = !followed.remove(candidate) && startsRun(in, splittable, followed);
            in.seek(candidate);
            if (confirmed) {
                break;
            }
            in.skip(1);
        }
        return true;
    }

    @Override
    public void seal(RecordBuffer out, int from) throws IOException {
        byte[] payload = Arrays.copyOfRange(out.bytes(), from, out.size());
        ByteArrayOutputStream written = new ByteArrayOutputStream(payload.length + 32);
        framing.write(payload, written);
        byte[] bytes = written.toByteArray();
        Frame frame = framing.measure(view(bytes, 0, bytes.length));
        boolean readsBack = frame.prefix() + frame.payload() + frame.suffix() == bytes.length
                && Arrays.equals(bytes, frame.prefix(), bytes.length - frame.suffix(), out.bytes(), from, out.size())
                && (!(framing instanceof Framing.Splittable splittable)
                        || splittable.looksLikeStart(view(bytes, 0, bytes.length)));
        if (!readsBack) {
            throw new BadRecordException(name() + " would not read back the " + bytes.length
                    + " bytes that it wrote for a payload of " + payload.length + ". It measures them as " + frame);
        }
        verify(view(bytes, 0, bytes.length));
        out.setSize(from);
        out.put(bytes);
        out.countAsFraming(bytes.length - payload.length);
    }

    /** Follows frames from the position, and notes their offsets so that a run that breaks is followed only once. */
    private boolean startsRun(Window in, Framing.Splittable splittable, Set<Long> followed) throws IOException {
        long start = in.offset();
        try {
            while (Boolean.TRUE.equals(ask(in, splittable::looksLikeStart))) {
                if (in.offset() - start >= lookAhead) {
                    return true;
                }
                Frame frame = ask(in, framing::measure);
                if (frame == null
                        || !in.skip(frame.prefix())
                        || !in.skip(frame.payload())
                        || !in.skip(frame.suffix())) {
                    return false;
                }
                if (!in.require(1)) {
                    return true;
                }
                if (!followed.add(in.offset())) {
                    return false;
                }
            }
            return false;
        } catch (FramingException e) {
            return false;
        }
    }

    /** Asks about the bytes at the position, with more of them until they suffice. Gives null if the file ends. */
    private <T> @Nullable T ask(Window in, Question<T> question) throws IOException {
        int most = in.maxRecordSize() + Window.MAX_FRAMING;
        while (true) {
            int given = Math.min(in.available(), most);
            try {
                return question.ask(view(in.bytes(), in.position(), in.position() + given));
            } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
                if (given == most) {
                    throw new FramingException(
                            name() + " cannot tell a frame's size from " + most + " bytes. If records can be that"
                                    + " large, raise maxRecordSize",
                            e);
                }
            } catch (IOException | RuntimeException e) {
                throw new FramingException(name() + " finds no frame here: " + reason(e), e);
            }
            if (!in.require((int) Math.min(most, 2L * given + 16)) && in.available() == given) {
                return null;
            }
        }
    }

    private void verify(ByteBuffer frame) {
        try {
            framing.verify(frame);
        } catch (IOException | RuntimeException e) {
            throw new BadRecordException(reason(e), e);
        }
    }

    private String name() {
        return framing.getClass().getSimpleName();
    }

    private static String reason(Exception cause) {
        return cause.getMessage() == null ? cause.toString() : cause.getMessage();
    }

    private static ByteBuffer view(byte[] bytes, int from, int to) {
        return ByteBuffer.wrap(bytes, from, to - from).slice().asReadOnlyBuffer();
    }
}
