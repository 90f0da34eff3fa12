package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.source.ByteSource;
import java.io.IOException;
import java.util.List;

/** The bytes ahead of a window's position, as a file of their own. The window holds them, and stays where it is. */
public final class Preview implements ByteSource {
    private static final int READ_SIZE = 4096;

    /** How much of a file settles its conventions, and how much where that leaves any open. */
    private static final List<Integer> SAMPLE_SIZES = List.of(64 << 10, 1 << 20);

    private final Window in;
    private final int size;
    private int next;

    private Preview(Window in, int size) {
        this.in = in;
        this.size = size;
    }

    /** A window on the next {@code size} bytes at most. Its offsets start at 0, and an overlong record ends it. */
    public static Window of(Window in, int size) {
        Window ahead = new Window(new Preview(in, size), READ_SIZE, in.maxRecordSize());
        ahead.stopAtLimit(true);
        return ahead;
    }

    /**
     * Shows a survey the records that lie wholly within a sample from the window's position on, which is the same for any buffer.
     */
    static void sample(Window in, Framer framer, Survey survey) throws IOException {
        long done = 0;
        for (int size : SAMPLE_SIZES) {
            boolean goesOn = in.require(size + 1);
            Window ahead = of(in, size);
            ahead.stopAtLimit(false);
            ahead.seek(done);
            while (ahead.require(1)) {
                done = ahead.offset();
                ahead.begin();
                try {
                    if (framer.scan(ahead) && !ahead.isOverlong() && !(goesOn && ahead.offset() == size)) {
                        survey.see(ahead);
                    }
                } catch (BadRecordException e) {
                    // The piece that owns this record reports it.
                } catch (FramingException e) {
                    break; // The same, unless it is only where the sample ends.
                }
            }
            if (!goesOn || !survey.wantsMore()) {
                break;
            }
        }
        survey.settle();
    }

    @Override
    public int read(byte[] into, int at, int length) throws IOException {
        if (next >= size || !in.require(next + 1)) {
            return -1;
        }
        int count = Math.min(length, Math.min(size, in.available()) - next);
        System.arraycopy(in.bytes(), in.position() + next, into, at, count);
        next += count;
        return count;
    }

    @Override
    public void seek(long offset) {
        next = (int) Math.min(offset, size);
    }
}
