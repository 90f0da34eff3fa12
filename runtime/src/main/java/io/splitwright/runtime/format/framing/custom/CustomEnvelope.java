package io.splitwright.runtime.format.framing.custom;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.Framing;
import io.splitwright.runtime.Framing.Frame;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.Envelope;
import io.splitwright.runtime.format.scan.Chain;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.Words;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The user's own {@link Framing}. After a cut, unless it is bounded, it takes the first likely start from which likely frames follow one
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
        Frame frame = measure(in);
        long size = sizeOf(frame);
        if (framing instanceof Framing.Bounded bounded && (size > bounded.longestFrame() || !seemsStart(in, bounded))) {
            throw new FramingException(name() + " finds no frame of at most " + bounded.longestFrame() + " bytes here."
                    + " Either the file is damaged, or it is not of that format");
        }
        boolean isLast = size <= in.maxRecordSize() + Window.MAX_FRAMING && !in.require((int) size + 1);
        if (!in.frameNext(frame.prefix(), frame.payload(), frame.suffix())) {
            throw new FramingException("the file ends within a frame. It is cut off or damaged");
        }
        if (in.isOverlong()) {
            return true;
        }
        ByteBuffer whole = view(in.bytes(), in.recordStart(), in.position());
        try {
            if (isLast) {
                framing.verifyLast(whole.duplicate());
            }
            if (!framing.holdsRecord(whole.duplicate())) {
                in.passOver(FormatCounter.OTHER_FRAMES);
                return false;
            }
        } catch (IOException | RuntimeException e) {
            throw new FramingException(name() + " refuses the " + (isLast ? "file's end: " : "frame: ") + reason(e), e);
        }
        verify(whole);
        return true;
    }

    @Override
    public @Nullable Chain chain() {
        if (!(framing instanceof Framing.Bounded bounded)) {
            return null;
        }
        return new Chain() {
            @Override
            public long longest(Window in) {
                return Math.min(
                        bounded.longestFrame(), Math.min(in.longestContent(), Long.MAX_VALUE / 2) + Window.MAX_FRAMING);
            }

            @Override
            public long linkAt(Window in) throws IOException {
                try {
                    return seemsStart(in, bounded) ? sizeOf(measure(in)) : -1;
                } catch (FramingException e) {
                    return -1;
                }
            }

            @Override
            public boolean isStrict() {
                return true;
            }
        };
    }

    @Override
    public boolean verifies() {
        return true;
    }

    @Override
    public boolean framesArchives() {
        return framing.framesArchives();
    }

    @Override
    public boolean mayGuessWrong(Window in, long cut) {
        return framing instanceof Framing.Splittable && !(framing instanceof Framing.Bounded);
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        if (!(framing instanceof Framing.Splittable splittable)) {
            return false;
        }
        Set<Long> followed = new HashSet<>();
        in.seek(splittable.startsLines() ? cut - 1 : cut);
        while ((!splittable.startsLines() || skipLine(in)) && in.require(1)) {
            long candidate = in.offset();
            boolean confirmed = !followed.remove(candidate) && startsRun(in, splittable, followed);
            in.seek(candidate);
            if (confirmed) {
                break;
            }
            in.skip(splittable.startsLines() ? 0 : 1);
        }
        return true;
    }

    @Override
    public void seal(RecordBuffer out, int from) throws IOException {
        byte[] payload = Arrays.copyOfRange(out.bytes(), from, out.size());
        ByteArrayOutputStream written = new ByteArrayOutputStream(payload.length + 32);
        framing.write(payload, written);
        byte[] bytes = written.toByteArray();
        Window alone = Window.over(bytes);
        Frame frame = measure(alone);
        boolean readsBack = frame.prefix() + frame.payload() + frame.suffix() == bytes.length
                && Arrays.equals(bytes, frame.prefix(), bytes.length - frame.suffix(), out.bytes(), from, out.size())
                && framing.holdsRecord(view(bytes, 0, bytes.length))
                && (!(framing instanceof Framing.Bounded bounded) || bytes.length <= bounded.longestFrame())
                && (!(framing instanceof Framing.Splittable splittable) || seemsStart(alone, splittable));
        if (!readsBack) {
            throw new BadRecordException(name() + " would not read back the " + bytes.length
                    + " bytes that it wrote for a payload of " + payload.length + ". It measures them as " + frame);
        }
        verify(view(bytes, 0, bytes.length));
        out.setSize(from);
        out.put(bytes);
        out.countAsFraming(bytes.length - payload.length);
    }

    @Override
    public void sealEnd(RecordBuffer out) throws IOException {
        ByteArrayOutputStream ending = new ByteArrayOutputStream();
        framing.writeEnding(ending);
        Window in = Window.over(ending.toByteArray());
        while (in.require(1)) {
            in.begin();
            if (scan(in)) {
                throw new IOException("The ending that " + name() + " writes would read back as a record");
            }
        }
        out.put(ending.toByteArray());
    }

    private Frame measure(Window in) throws IOException {
        Frame frame = ask(in, framing::measure);
        try {
            return frame == null ? framing.measureLast(view(in.bytes(), in.position(), in.limit())) : frame;
        } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
            throw new FramingException("the file ends within a frame. It is cut off or damaged", e);
        } catch (IOException | RuntimeException e) {
            throw new FramingException(reason(e), e);
        }
    }

    private boolean seemsStart(Window in, Framing.Splittable splittable) throws IOException {
        // Where the file ends before it can tell, measuring the last frame does.
        return !Boolean.FALSE.equals(ask(in, splittable::looksLikeStart));
    }

    private static long sizeOf(Frame frame) {
        return Math.min(frame.payload(), Long.MAX_VALUE / 2) + frame.prefix() + frame.suffix();
    }

    private static boolean skipLine(Window in) throws IOException {
        while (in.require(1)) {
            in.moveTo(Words.indexOf(in.bytes(), in.position(), in.limit(), (byte) '\n'));
            if (in.available() > 0) {
                return in.skip(1);
            }
        }
        return false;
    }

    /** Follows frames from the position, and notes their offsets so that a run that breaks is followed only once. */
    private boolean startsRun(Window in, Framing.Splittable splittable, Set<Long> followed) throws IOException {
        long start = in.offset();
        try {
            while (seemsStart(in, splittable)) {
                if (in.offset() - start >= lookAhead) {
                    return true;
                }
                if (!in.skip(sizeOf(measure(in)))) {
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
