package io.splitwright.runtime.format.source;

import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.text.MarginSearch;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;

/**
 * A file without its trailer. It gives a byte only when enough follows it, so it needs no length, and no framer can
 * tell that there was more.
 */
public final class TrimmedSource implements ByteSource {
    private static final int BUFFER_SIZE = 32 << 10;

    private final ByteSource whole;
    private final MarginSearch search;
    private final int limit;
    private byte[] bytes = new byte[BUFFER_SIZE];
    private long base;
    private int position;
    /** The index before which no byte can be the trailer's. */
    private int safe;

    private int end;
    private boolean ended;
    private boolean foundTrailer;

    public TrimmedSource(ByteSource whole, FileShape shape) {
        this.whole = whole;
        this.search = new MarginSearch(shape);
        this.limit = (int) shape.maxRecordSize();
    }

    /**
     * The trailer without its last line's end, or none for an empty file. The source then stands at offset 0 again.
     *
     * @param length that of the data, or 0 if only reading it all can tell
     */
    public Optional<byte[]> readTrailer(long length) throws IOException {
        for (long reach = BUFFER_SIZE - 1; !foundTrailer; reach *= 4) {
            seek(Math.max(0, length - reach));
            while (!ended) {
                position = safe;
                fill();
                whole.release(base);
            }
        }
        Optional<byte[]> trailer = end == 0
                ? Optional.empty()
                : Optional.of(Arrays.copyOfRange(bytes, safe, search.trailerEnd(bytes, safe, end)));
        // A small file is still held, which spares opening its archive or its codec again.
        position = 0;
        if (base > 0) {
            restartAt(0);
        }
        return trailer;
    }

    @Override
    public int read(byte[] into, int at, int length) throws IOException {
        while (position >= safe) {
            if (ended) {
                return -1;
            }
            fill();
        }
        int count = Math.min(length, safe - position);
        System.arraycopy(bytes, position, into, at, count);
        position += count;
        return count;
    }

    @Override
    public void seek(long offset) throws IOException {
        if (offset >= base + position && offset <= base + end) {
            position = (int) (offset - base);
        } else {
            restartAt(offset);
        }
    }

    private void restartAt(long offset) throws IOException {
        whole.seek(offset);
        base = offset;
        position = 0;
        safe = 0;
        end = 0;
        ended = false;
    }

    /** Fills a buffer of which half is free, so that searching it costs no more than reading it. */
    private void fill() throws IOException {
        // The last byte given stays: it may be the line end before the trailer.
        int dropped = Math.max(0, position - 1);
        end -= dropped;
        byte[] target =
                end > bytes.length / 2 ? new byte[(int) Math.min(2L * end, limit * 3L / 2 + BUFFER_SIZE)] : bytes;
        System.arraycopy(bytes, dropped, target, 0, end);
        bytes = target;
        base += dropped;
        position -= dropped;
        while (!ended && end < bytes.length) {
            int count = whole.read(bytes, end, bytes.length - end);
            ended = count < 0;
            end += Math.max(count, 0);
        }
        int start = search.trailerStart(bytes, 0, end, base == 0);
        safe = Math.max(0, Math.max(start, end - limit - 1));
        if (ended && end - safe > limit) {
            throw new FramingException("the file's trailer is over the record limit of " + limit
                    + " bytes. Check fileTrailerLines, or raise maxRecordSize");
        }
        if (ended && start < 0 && base == 0 && end > 0) {
            throw new FramingException(
                    "the file is shorter than its trailer. Either it is cut off, or it is not of the declared format");
        }
        foundTrailer = ended && (start >= 0 || base == 0);
    }

    @Override
    public long pieceStart(boolean trueOffsets) throws IOException {
        return whole.pieceStart(trueOffsets);
    }

    @Override
    public long pieceEnd() {
        return whole.pieceEnd();
    }

    @Override
    public long fileOffset(long offset) {
        return whole.fileOffset(offset);
    }

    @Override
    public Optional<Place> place(long offset) {
        return whole.place(offset);
    }

    @Override
    public boolean seeksCheaply() {
        return whole.seeksCheaply();
    }

    @Override
    public void release(long offset) {
        whole.release(offset);
    }

    @Override
    public void close() throws IOException {
        whole.close();
    }
}
