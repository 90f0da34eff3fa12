package io.splitwright.runtime.hadoop.plan;

import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Placement;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.SplitLocationInfo;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.jspecify.annotations.Nullable;

/** A split of one piece. It makes its {@code Path} on demand, as a million of them would fill the planner's heap. */
public final class PieceSplit extends FileSplit implements PlannedSplit {
    private final AtomicReference<@Nullable RecordReader<?, ?>> reader = new AtomicReference<>();

    private Piece piece;
    private boolean holdsRecord;
    private final Placement placement;

    /** For Hadoop, which then calls {@link #readFields}. */
    public PieceSplit() {
        this(new Piece("", 0, 0, 0, 0, 0), Placement.NOWHERE, false);
    }

    PieceSplit(Piece piece, Placement placement, boolean holdsRecord) {
        this.piece = piece;
        this.placement = placement;
        this.holdsRecord = holdsRecord;
    }

    Piece piece() {
        return piece;
    }

    @Override
    public Path getPath() {
        return new Path(piece.location());
    }

    @Override
    public long getStart() {
        return piece.start();
    }

    /** Is 1 for an empty file that is a record, because Spark drops a split of length 0. */
    @Override
    public long getLength() {
        return Math.max(piece.length(), holdsRecord ? 1 : 0);
    }

    @Override
    public String[] getLocations() {
        return placement.hosts().toArray(String[]::new);
    }

    @Override
    public SplitLocationInfo[] getLocationInfo() {
        return placement.hosts().stream()
                .map(host -> new SplitLocationInfo(host, placement.cachedHosts().contains(host)))
                .toArray(SplitLocationInfo[]::new);
    }

    @Override
    public void write(DataOutput out) throws IOException {
        Pieces.write(piece, out, "");
        out.writeBoolean(holdsRecord);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        piece = Pieces.read(in, "");
        holdsRecord = in.readBoolean();
    }

    @Override
    public String toString() {
        return piece.location() + ":" + piece.start() + "+" + piece.length();
    }

    @Override
    public AtomicReference<@Nullable RecordReader<?, ?>> reader() {
        return reader;
    }

    @Override
    public List<Piece> pieces() {
        return List.of(piece());
    }
}
