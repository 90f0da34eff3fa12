package io.splitwright.runtime.format.source;

import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.text.LineEnds;
import io.splitwright.runtime.format.text.Words;
import java.io.IOException;
import java.time.Duration;

/** Finds a line's number for the message of a failure, by reading the file again up to it. */
public final class LineCounter {
    /** A failure deep in a huge file must not wait for its line number, least of all until the task is taken for hung. */
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private LineCounter() {}

    /** The number, from 1, of the line in which {@code before} ends, or 0 if that takes too long to find. */
    public static long lineAfter(ByteSource before, FileShape options) throws IOException {
        ByteSource text = options.transcodes() ? new TranscodedSource(before, options.charset()) : before;
        LineEnds ends = LineEnds.of(options.bufferCharset());
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        byte[] bytes = new byte[(64 << 10) + Words.PADDING];
        long line = 1;
        long offset = 0;
        long afterCr = -1;
        int count;
        while ((count = text.read(bytes, 0, bytes.length - Words.PADDING)) >= 0) {
            for (int i = ends.indexIn(bytes, 0, count); i < count; i = ends.indexIn(bytes, i + 1, count)) {
                if (bytes[i] == ends.cr()) {
                    afterCr = offset + i + 1;
                }
                line += ends.isLineFeed(bytes[i]) && offset + i == afterCr ? 0 : 1;
            }
            offset += count;
            text.release(offset);
            if (System.nanoTime() - deadline > 0) {
                return 0;
            }
        }
        return line;
    }
}
