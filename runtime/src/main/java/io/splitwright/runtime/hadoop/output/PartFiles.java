package io.splitwright.runtime.hadoop.output;

import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.sink.OutputCompression;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.compression.HadoopCodecs;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** The part files of one record writer. The task can commit only after {@link #close}. */
final class PartFiles {
    private final TaskFiles files;
    private final String prefix;
    private final String name;
    private final @Nullable Codec codec;
    private final List<OpenPart> parts = new ArrayList<>();

    /** Takes their folder below the output, or none, and the start of their names, such as {@code part-m-00000}. */
    PartFiles(TaskFiles files, String folder, String name, @Nullable Codec codec) {
        this.files = files;
        this.prefix = folder.isEmpty() ? "" : folder + "/";
        this.name = name;
        this.codec = codec;
    }

    /** The compression that a job asks for. */
    static @Nullable Codec codec(JobContext job) {
        Configuration conf = job.getConfiguration();
        HadoopCodecs codecs = new HadoopCodecs(conf);
        Optional<Codec> named = OutputCompression.find(new HadoopSettings(conf), codecs);
        if (named.isPresent() || !FileOutputFormat.getCompressOutput(job)) {
            return named.orElse(null);
        }
        return codecs.forOutput(
                ReflectionUtils.newInstance(FileOutputFormat.getOutputCompressorClass(job, GzipCodec.class), conf));
    }

    /**
     * Creates a file.
     *
     * @param folder empty, or a path below the writer's own folder
     * @param ending such as {@code .csv}, or empty; the codec's own extension follows it
     */
    OutputStream create(String folder, String ending) throws IOException {
        OpenPart part = new OpenPart(
                files,
                prefix + Directory.join(folder, name + ending + (codec == null ? "" : codec.extension())),
                codec);
        parts.add(part);
        return part;
    }

    /** Runs the step that completes the files. If it fails, they are abandoned. */
    void close(TaskAttemptContext context, TaskFiles.Step completion) throws IOException {
        try {
            completion.run();
            for (OpenPart part : parts) {
                part.close();
            }
        } catch (IOException | RuntimeException e) {
            abandon();
            throw e;
        }
        files.finish(context);
    }

    void abandon() {
        parts.forEach(OpenPart::abandon);
    }
}
