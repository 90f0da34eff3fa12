package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.hadoop.plan.PackedSplit;
import io.splitwright.runtime.hadoop.plan.PieceSplit;
import io.splitwright.runtime.hadoop.plan.PlannedSplit;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.SplitLocationInfo;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.jspecify.annotations.Nullable;

/** A split of one of a job's several inputs, with the index of the map step that it is for. */
public final class StepSplit extends InputSplit implements Writable, PlannedSplit {
    private int step;
    private InputSplit inner = new PieceSplit();

    /** For Hadoop, which then calls {@link #readFields}. */
    public StepSplit() {}

    StepSplit(int step, InputSplit inner) {
        this.step = step;
        this.inner = inner;
    }

    int step() {
        return step;
    }

    @Override
    public long getLength() throws IOException, InterruptedException {
        return inner.getLength();
    }

    @Override
    public String[] getLocations() throws IOException, InterruptedException {
        return inner.getLocations();
    }

    @Override
    public SplitLocationInfo[] getLocationInfo() throws IOException {
        return inner.getLocationInfo();
    }

    @Override
    public List<Piece> pieces() {
        return ((PlannedSplit) inner).pieces();
    }

    @Override
    public AtomicReference<@Nullable RecordReader<?, ?>> reader() {
        return ((PlannedSplit) inner).reader();
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(step);
        out.writeBoolean(inner instanceof PackedSplit);
        ((Writable) inner).write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        step = in.readInt();
        inner = in.readBoolean() ? new PackedSplit() : new PieceSplit();
        ((Writable) inner).readFields(in);
    }

    @Override
    public String toString() {
        return inner.toString();
    }
}
