package io.splitwright.benchmarks.shuffle;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;

/** {@link Visit} as it is written by hand, with a reused {@code Text} so that comparing allocates nothing. */
public final class VisitWritable implements WritableComparable<VisitWritable> {
    private final Text city = new Text();
    private int day;
    private long visitor;

    public VisitWritable() {}

    VisitWritable set(Visit visit) {
        city.set(visit.city());
        day = visit.day();
        visitor = visit.visitor();
        return this;
    }

    Visit get() {
        return new Visit(city.toString(), day, visitor);
    }

    @Override
    public void write(DataOutput out) throws IOException {
        city.write(out);
        out.writeInt(day);
        out.writeLong(visitor);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        city.readFields(in);
        day = in.readInt();
        visitor = in.readLong();
    }

    @Override
    public int compareTo(VisitWritable other) {
        int order = city.compareTo(other.city);
        if (order == 0) {
            order = Integer.compare(day, other.day);
        }
        return order != 0 ? order : Long.compare(visitor, other.visitor);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof VisitWritable visit && compareTo(visit) == 0;
    }

    @Override
    public int hashCode() {
        return (city.hashCode() * 31 + day) * 31 + Long.hashCode(visitor);
    }
}
