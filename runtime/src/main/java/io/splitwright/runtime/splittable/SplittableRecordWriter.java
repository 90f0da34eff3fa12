package io.splitwright.runtime.splittable;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.frame.RecordBuffer;
import io.splitwright.runtime.frame.RecordSink;
import io.splitwright.runtime.output.PartFile;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/**
 * Writes records to a part file. Each is encoded in full before any of it is written, so a record that is refused
 * leaves nothing behind, and the writer can go on.
 *
 * @param <K> the type of the keys, which are ignored
 * @param <V> the type of the records
 */
public abstract class SplittableRecordWriter<K, V> extends RecordWriter<K, V> {
    private FrameOptions options;
    private @Nullable Output output;
    private long recordCount;

    private record Output(
            PartFile part, RecordSink records, @Nullable Spool spool, TaskAttemptContext context) {}

    protected SplittableRecordWriter(FrameOptions options) {
        this.options = options;
    }

    /** Puts a record with its prefix or terminator. An exception refuses it. */
    protected abstract void encode(V record, RecordBuffer out) throws IOException;

    /**
     * Puts what each part file starts with, even one of no records. It is called before the first record, with a count
     * of 0, or after the last if {@link #headerCountsRecords}.
     */
    protected void encodeHeader(RecordBuffer out, long count) throws IOException {}

    /** Whether the header can only be made after the last record. The records then wait in a local temporary file. */
    protected boolean headerCountsRecords() {
        return false;
    }

    /** Whether the layout's frames are those of an archive or another container, so that a file may start as one. */
    protected boolean framesArchives() {
        return false;
    }

    /** For a layout to read its own settings, before {@link #configure}. */
    protected void readLayoutSettings(Configuration conf) throws IOException {}

    /** For generated code to make its codecs and converters. */
    protected void configure(Configuration conf) {}

    /** The declared options, under the job's settings. */
    protected final FrameOptions options() {
        return options;
    }

    /** How many records have been accepted. */
    protected final long recordCount() {
        return recordCount;
    }

    final void prepare(Configuration conf) throws IOException {
        options = FrameSettings.apply(options, conf);
        readLayoutSettings(conf);
        configure(conf);
        if (headerCountsRecords() && options.transcodes()) {
            throw new IllegalStateException("A header that counts records cannot be written in " + options.charset());
        }
    }

    final void open(PartFile part, TaskAttemptContext context) throws IOException {
        try {
            if (headerCountsRecords()) {
                Spool spool = new Spool();
                output = new Output(part, new RecordSink(spool, options, false), spool, context);
            } else {
                output = new Output(part, startFile(part), null, context);
            }
        } catch (IOException e) {
            throw LocalFailures.note(context.getConfiguration(), e);
        } finally {
            if (output == null) {
                part.abandon();
            }
        }
    }

    @Override
    public final void write(K key, V record) throws IOException {
        Output open = output;
        if (open == null) {
            throw new IOException("The writer is not open: it is closed, or did not come from its output format.");
        }
        try {
            encode(record, open.records().begin());
        } catch (IOException | RuntimeException e) {
            throw refusal(open, record, e);
        }
        try {
            open.records().commit();
        } catch (BadRecordException e) {
            throw refusal(open, record, e);
        }
        recordCount++;
    }

    @Override
    public final void close(TaskAttemptContext context) throws IOException {
        Output open = output;
        output = null;
        if (open == null) {
            return;
        }
        Spool spool = open.spool();
        boolean complete = false;
        try {
            if (spool == null) {
                open.records().close();
            } else {
                open.records().drain();
                startFile(open.part()).drain();
                spool.copyTo(open.part());
            }
            complete = true;
        } catch (IOException e) {
            throw LocalFailures.note(open.context().getConfiguration(), e);
        } finally {
            IOUtils.cleanupWithLogger(null, spool);
            if (!complete) {
                open.part().abandon();
            }
        }
        open.part().close(context);
    }

    private RecordSink startFile(PartFile part) throws IOException {
        RecordSink sink = new RecordSink(part, options, true);
        if (framesArchives()) {
            sink.allowArchives();
        }
        try {
            encodeHeader(sink.begin(), recordCount);
            sink.commitHeader();
        } catch (BadRecordException e) {
            throw new IOException("Cannot write the file header: " + e.getMessage(), e);
        }
        return sink;
    }

    private IOException refusal(Output open, @Nullable V record, Exception cause) {
        String reason = record == null
                ? "it is null"
                : cause instanceof BadRecordException ? cause.getMessage() : cause.toString();
        String message = "Cannot write record " + (recordCount + 1) + " of "
                + open.context().getTaskAttemptID().getTaskID() + ": " + reason + ".";
        return LocalFailures.note(open.context().getConfiguration(), new IOException(message, cause));
    }
}
