package io.splitwright.runtime.hadoop.plan;

import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.Piece;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.jspecify.annotations.Nullable;

/** A split of several pieces. It makes each {@code Path} on demand, as a million would fill the planner's heap. */
public final class PackedSplit extends CombineFileSplit implements PlannedSplit {
    private final AtomicReference<@Nullable RecordReader<?, ?>> reader = new AtomicReference<>();

    private List<Piece> pieces;
    private long length;
    private final List<String> hosts;

    /** For Hadoop, which then calls {@link #readFields}. */
    public PackedSplit() {
        this(List.of(), List.of());
    }

    PackedSplit(List<Piece> pieces, List<String> hosts) {
        this.pieces = List.copyOf(pieces);
        this.length = lengthOf(pieces);
        this.hosts = hosts;
    }

    // Never 0: empty files may be records, and Spark drops a split of length 0.
    private static long lengthOf(List<Piece> pieces) {
        return Math.max(1, pieces.stream().mapToLong(Piece::length).sum());
    }

    @Override
    public List<Piece> pieces() {
        return pieces;
    }

    @Override
    public long getLength() {
        return length;
    }

    @Override
    public int getNumPaths() {
        return pieces.size();
    }

    @Override
    public Path getPath(int index) {
        return new Path(pieces.get(index).location());
    }

    @Override
    public long getOffset(int index) {
        return pieces.get(index).start();
    }

    @Override
    public long getLength(int index) {
        return pieces.get(index).length();
    }

    @Override
    public Path[] getPaths() {
        return pieces.stream().map(piece -> new Path(piece.location())).toArray(Path[]::new);
    }

    @Override
    public long[] getStartOffsets() {
        return pieces.stream().mapToLong(Piece::start).toArray();
    }

    @Override
    public long[] getLengths() {
        return pieces.stream().mapToLong(Piece::length).toArray();
    }

    @Override
    public String[] getLocations() {
        return hosts.toArray(String[]::new);
    }

    @Override
    public void write(DataOutput out) throws IOException {
        WritableUtils.writeVInt(out, pieces.size());
        String previous = "";
        for (Piece piece : pieces) {
            Pieces.write(piece, out, previous);
            previous = piece.location();
        }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        List<Piece> read = new ArrayList<>();
        String previous = "";
        for (int left = WritableUtils.readVInt(in); left > 0; left--) {
            Piece piece = Pieces.read(in, previous);
            read.add(piece);
            previous = piece.location();
        }
        pieces = List.copyOf(read);
        length = lengthOf(read);
    }

    /** The text of a {@code CombineFileSplit}, which tools parse. Each task logs it, so it makes no paths either. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (Piece piece : pieces) {
            String location = piece.location();
            text.append(text.isEmpty() ? "Paths:" : ",")
                    .append(location, InputStorage.pathStart(location), location.length())
                    .append(':')
                    .append(piece.start())
                    .append('+')
                    .append(piece.length());
        }
        if (!hosts.isEmpty()) {
            text.append(" Locations:").append(String.join(":", hosts)).append(":; ");
        }
        return text.toString();
    }

    @Override
    public AtomicReference<@Nullable RecordReader<?, ?>> reader() {
        return reader;
    }
}
