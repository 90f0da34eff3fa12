package io.splitwright.runtime.hadoop.fs;

import static org.apache.hadoop.fs.Options.OpenFileOptions.FS_OPTION_OPENFILE_READ_POLICY;

import io.splitwright.runtime.format.store.OpenFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.hadoop.fs.EtagSource;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileRange;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.StreamCapabilities;
import org.apache.hadoop.util.functional.FutureIO;

/**
 * An object read through S3A, which is asked for little more than is read. Left to itself, the analytics stream fetches
 * 128 MiB from the first position, which for every split is the header's, and the classic stream asks for all the rest.
 */
final class S3File implements OpenFile {
    private static final String ANALYTICS = "fs.s3a.input.stream.type.analytics";

    /** The least that is asked for, and the unit of the analytics stream. */
    private static final int BLOCK = 128 << 10;

    /** The most that the analytics stream gets with one request. It fetches a smaller object whole. */
    private static final int REQUEST = 8 << 20;

    private static final long MOST_AHEAD =
            Math.min(4 * REQUEST, Runtime.getRuntime().maxMemory() / 32);
    private static final int MOST_RANGES = 10;

    private final FileSystem fs;
    private final FileStatus status;
    private final FSDataInputStream in;
    private final HadoopFile stream;
    private final boolean isAnalytics;
    private final long start;
    private final long end;
    private final NavigableMap<Long, FileRange> ranges = new TreeMap<>();

    /** Where the reads that have followed one another up to {@link #next} began. */
    private long runStart;

    private long next = -1;

    S3File(FileSystem fs, Path file, long start, long end) throws IOException {
        this.fs = fs;
        status = fs.getFileStatus(file);
        isAnalytics = fs.hasPathCapability(file, ANALYTICS);
        this.start = start;
        this.end = Math.min(status.getLen(), end - end % BLOCK + BLOCK);
        // The first lets go of its cache on closing. The second asks for as much as its read-ahead says.
        in = FutureIO.awaitFuture(fs.openFile(file)
                .withFileStatus(status)
                .opt(FS_OPTION_OPENFILE_READ_POLICY, isAnalytics ? "sequential" : "random")
                .build());
        stream = new HadoopFile(fs, file, in);
    }

    @Override
    public int read(long position, byte[] buffer, int offset, int length) throws IOException {
        if (position >= status.getLen()) {
            return -1;
        }
        boolean jumps = next < 0 || position < next || position > next + BLOCK;
        runStart = jumps ? position : runStart;
        int count;
        try {
            count = isAnalytics && status.getLen() > REQUEST
                    ? readFetched(position, buffer, offset, length)
                    : readStreamed(position, buffer, offset, length);
        } catch (IOException e) {
            if (isReplaced()) {
                return -1; // The caller says so in our words.
            }
            throw e;
        }
        next = position + count;
        return count;
    }

    /**
     * How far it is worth asking. A split is read to its end, a look back from it to its start, and a small object
     * whole. Of anything else a reader may want only a little, so there what it has read on end is the measure.
     */
    private long worthAsking(long position) {
        long run = position - runStart;
        if (position >= end) {
            return Math.min(run, position - end);
        }
        if (position < start) {
            return runStart > start / 2 && start - position <= REQUEST ? start - position + BLOCK : run;
        }
        if (start == 0 && end == status.getLen()) {
            return end <= REQUEST ? end - position : Math.min(8 * run, end - position);
        }
        // Not at once: a look back would throw away what the classic stream has asked for.
        return (isAnalytics ? run > 0 : Math.min(run, position - start) >= BLOCK) ? end - position : 0;
    }

    private int readStreamed(long position, byte[] buffer, int offset, int length) throws IOException {
        if (!in.hasCapability(StreamCapabilities.READAHEAD)) {
            return stream.read(position, buffer, offset, length);
        }
        in.setReadahead(Math.max(BLOCK, worthAsking(position)));
        try {
            return stream.read(position, buffer, offset, length);
        } finally {
            // Or a seek, and closing, would drain that much.
            in.setReadahead((long) BLOCK);
        }
    }

    /** Only a vectored read sets off no prefetch. */
    private int readFetched(long position, byte[] buffer, int offset, int length) throws IOException {
        ranges.values().removeIf(range -> endOf(range) < position - REQUEST);
        long worth = Math.max(worthAsking(position), 1);
        for (long at = position; at < status.getLen(); ) {
            Map.Entry<Long, FileRange> before = ranges.floorEntry(at);
            if (before != null && at < endOf(before.getValue())) {
                at = endOf(before.getValue());
                continue;
            }
            long left = position + worth - at;
            // Ahead of need, only requests of full size, or the range's last.
            boolean isFull = left >= REQUEST || (left > 0 && position + worth == end);
            if (at > position && (!isFull || at - position >= MOST_AHEAD)) {
                break;
            }
            fetch(at - at % BLOCK, at + left);
        }
        while (ranges.size() > MOST_RANGES) {
            ranges.remove(ranges.lastKey() > position ? ranges.lastKey() : ranges.firstKey());
        }
        FileRange range = Objects.requireNonNull(ranges.floorEntry(position)).getValue();
        ByteBuffer data = IoThreads.await(range.getData());
        int count = (int) Math.min(length, endOf(range) - position);
        data.get((int) (position - range.getOffset()), buffer, offset, count);
        Stores.statistics(fs.getUri().getScheme(), fs.getClass()).incrementBytesRead(count);
        return count;
    }

    private void fetch(long from, long wanted) throws IOException {
        long limit = Objects.requireNonNullElse(ranges.higherKey(from), status.getLen());
        long to = Math.min(limit, Math.min(from + REQUEST, (wanted + BLOCK - 1) / BLOCK * BLOCK));
        FileRange range = FileRange.createFileRange(from, (int) (to - from));
        in.readVectored(List.of(range), ByteBuffer::allocate);
        ranges.put(from, range);
    }

    private static long endOf(FileRange range) {
        return range.getOffset() + range.getLength();
    }

    private boolean isReplaced() {
        try {
            return !versionOf(fs.getFileStatus(status.getPath())).equals(versionOf(status));
        } catch (IOException e) {
            return false;
        }
    }

    private static String versionOf(FileStatus object) {
        return object instanceof EtagSource tagged ? Objects.requireNonNullElse(tagged.getEtag(), "") : "";
    }

    /** Where S3A holds every request to the version that was opened, there is no need to ask again. */
    @Override
    public boolean isAsPlanned(long length, long modifiedAt, boolean atEnd) throws IOException {
        boolean isPinned = !versionOf(status).isEmpty()
                && (isAnalytics
                        || fs.getConf()
                                .getTrimmed("fs.s3a.change.detection.mode", "server")
                                .matches("(?i)server|client"));
        return HadoopFile.isAsPlanned(isPinned ? status : fs.getFileStatus(status.getPath()), length, modifiedAt);
    }

    @Override
    public void close() throws IOException {
        ranges.clear();
        stream.close();
    }
}
