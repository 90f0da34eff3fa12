package io.splitwright.runtime.output;

import io.splitwright.runtime.LocalFailures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** Gives single records as their generated output format would put them in a part file. */
public final class LayoutBytes {
    private final CommittedOutputFormat<Object, Object> format;
    private final TaskAttemptContext context;
    private final byte[] header;

    /** Tells a format to write to memory. */
    static final class InMemory extends TaskAttemptContextImpl {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        InMemory(TaskAttemptContext task) {
            super(task.getConfiguration(), task.getTaskAttemptID());
        }

        PartFile partFile() {
            return new PartFile() {
                @Override
                public void write(byte[] block, int offset, int length) {
                    bytes.write(block, offset, length);
                }

                @Override
                public void close(TaskAttemptContext context) {}

                @Override
                public void abandon() {}
            };
        }
    }

    private LayoutBytes(CommittedOutputFormat<Object, Object> format, TaskAttemptContext task)
            throws InterruptedIOException {
        this.format = format;
        JobConf conf = new JobConf(task.getConfiguration());
        // A refusal here is no failure of the job.
        conf.unset(LocalFailures.class.getName());
        context = new TaskAttemptContextImpl(conf, task.getTaskAttemptID());
        header = fileOf(List.of()).orElse(new byte[0]);
    }

    /** None for a type without a layout. */
    @SuppressWarnings("unchecked") // The processor made this class for the type.
    public static Optional<LayoutBytes> of(Class<?> type, TaskAttemptContext task) throws InterruptedIOException {
        try {
            String name = type.getName().replace('$', '_') + "OutputFormat";
            Class<?> format = Class.forName(name, false, type.getClassLoader());
            return type.isRecord() && CommittedOutputFormat.class.isAssignableFrom(format)
                    ? Optional.of(new LayoutBytes(
                            (CommittedOutputFormat<Object, Object>) ReflectionUtils.newInstance(format, null), task))
                    : Optional.empty();
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    /** None if the layout refuses the record, or has no part files. A header stays only if it depends on the record. */
    public Optional<byte[]> encode(Object record) throws InterruptedIOException {
        return fileOf(List.of(record))
                .map(file -> Arrays.mismatch(file, header) == header.length
                        ? Arrays.copyOfRange(file, header.length, file.length)
                        : file);
    }

    private Optional<byte[]> fileOf(List<Object> records) throws InterruptedIOException {
        InMemory memory = new InMemory(context);
        try {
            RecordWriter<Object, Object> writer = format.getRecordWriter(memory);
            try {
                for (Object record : records) {
                    writer.write(null, record);
                }
            } finally {
                writer.close(memory);
            }
            return Optional.of(memory.bytes.toByteArray());
        } catch (IOException | RuntimeException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while keeping a rejected record");
        }
    }
}
