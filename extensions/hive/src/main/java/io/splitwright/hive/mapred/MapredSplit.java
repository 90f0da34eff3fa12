package io.splitwright.hive.mapred;

import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.hadoop.plan.PackedSplit;
import io.splitwright.runtime.hadoop.plan.PieceSplit;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.JobConf;

/**
 * A split of our planner, with the settings that it was planned under: Hive plans each table with a configuration that
 * no task sees. It is a {@code FileSplit}, as Hive requires, and names the first of its files.
 */
public final class MapredSplit extends FileSplit {
    private org.apache.hadoop.mapreduce.InputSplit planned = new PackedSplit();
    private String settings = "";

    /** For Hadoop, which then calls {@link #readFields}. */
    public MapredSplit() {}

    /** A split that holds nothing. */
    public MapredSplit(Path directory, Configuration conf) {
        super(directory, 0, 0, new String[0]);
        settings = CarriedSettings.encode(CarriedSettings.of(conf));
    }

    MapredSplit(org.apache.hadoop.mapreduce.InputSplit planned, Piece first, String settings)
            throws IOException, InterruptedException {
        super(new Path(first.location()), first.start(), planned.getLength(), planned.getLocations());
        this.planned = planned;
        this.settings = settings;
    }

    org.apache.hadoop.mapreduce.InputSplit planned() {
        return planned;
    }

    /** Whether it may have other files than the one that it names. */
    boolean isPacked() {
        return planned instanceof PackedSplit;
    }

    /** The job's configuration, or a copy of it with the planner's settings in place of its own. */
    JobConf settle(JobConf job) {
        Map<String, String> own = CarriedSettings.of(job);
        Map<String, String> carried = CarriedSettings.decode(settings);
        if (own.equals(carried)) {
            return job;
        }
        JobConf copy = new JobConf(job);
        own.keySet().forEach(copy::unset);
        carried.forEach(copy::set);
        return copy;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        super.write(out);
        out.writeBoolean(isPacked());
        ((Writable) planned).write(out);
        Text.writeString(out, settings);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        planned = in.readBoolean() ? new PackedSplit() : new PieceSplit();
        ((Writable) planned).readFields(in);
        settings = Text.readString(in);
    }

    @Override
    public String toString() {
        return planned.toString();
    }
}
