package io.splitwright.runtime.output;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Where a record writer puts its bytes. It has no buffer. */
public abstract class PartFile extends OutputStream {
    PartFile() {}

    @Override
    public final void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public abstract void write(byte[] bytes, int offset, int length) throws IOException;

    /** Ends the file, counts it and declares it to the committer. Takes what the record writer is closed with. */
    public abstract void close(TaskAttemptContext context) throws IOException;

    /** Gives up on a file that cannot be completed, so that the task cannot commit. */
    public abstract void abandon();
}
