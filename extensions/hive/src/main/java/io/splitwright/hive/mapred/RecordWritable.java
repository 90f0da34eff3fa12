package io.splitwright.hive.mapred;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.json.RecordJson;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.BitSet;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/** Holds a record that was read. Its text is the record as a line of JSON, which is what Hadoop Streaming sends. */
public final class RecordWritable extends Configured implements Writable {
    private @Nullable Spelling<?> spelling;
    private @Nullable Object record;
    private String file = "";
    private long offset;
    private @Nullable BitSet wanted;

    /** The JSON of one format's records. It is set up at its first use, which Hive and most Java jobs never make. */
    static final class Spelling<T> {
        private final RecordFormat<T> format;
        private final Configuration conf;
        private @Nullable RecordJson<T> json;

        Spelling(RecordFormat<T> format, Configuration conf) {
            this.format = format;
            this.conf = conf;
        }

        private RecordJson<T> json() {
            if (json == null) {
                json = MapredRecords.json(format, conf);
            }
            return json;
        }

        private String of(Object record) {
            return json().toJson(format.schema().type().cast(record));
        }

        private String typeName() {
            return format.schema().type().getName();
        }
    }

    void set(Spelling<?> spelling, Object record, String file, long offset) {
        this.spelling = spelling;
        this.record = record;
        this.file = file;
        this.offset = offset;
    }

    /** The record. It stays as it is when the reader moves on. */
    public Object get() {
        return Objects.requireNonNull(record, "No record has been read yet");
    }

    /** The full path of the record's file; empty after a shuffle. */
    public String file() {
        return file;
    }

    /** Where the record starts in its file. */
    public long offset() {
        return offset;
    }

    /** For a table's reader, to tell its SerDe which columns the query uses; null stands for all. */
    public void setWanted(@Nullable BitSet columns) {
        wanted = columns;
    }

    /** What {@link #setWanted} was given. */
    public @Nullable BitSet wanted() {
        return wanted;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        Text.writeString(out, Objects.requireNonNull(spelling).typeName());
        Text.writeString(out, toString());
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        String type = Text.readString(in);
        Spelling<?> known = spelling;
        if (known == null || !known.typeName().equals(type)) {
            Configuration conf = getConf() == null ? new Configuration() : getConf();
            known = new Spelling<>(MapredRecords.named(type, conf), conf);
        }
        set(known, known.json().fromJson(Text.readString(in)), "", 0);
    }

    @Override
    public String toString() {
        try {
            return spelling == null ? "null" : spelling.of(get());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "Cannot give the record in " + file + " at offset " + offset + " as JSON. " + e.getMessage(), e);
        }
    }
}
