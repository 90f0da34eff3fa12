package io.splitwright.spark.write;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.hadoop.PathSettings;
import io.splitwright.runtime.hadoop.output.PartOutputFormat;
import io.splitwright.runtime.hadoop.output.PartRecordWriter;
import io.splitwright.runtime.hadoop.output.WholeFileOutputFormat;
import io.splitwright.runtime.hadoop.output.WholeFileRecordWriter;
import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Writes records through an output format of ours, whose committer lets no file replace another. */
public final class RddFiles {
    private RddFiles() {}

    public static <T> void write(
            JavaRDD<T> records, Class<T> type, Class<?> outputFormat, Path directory, Configuration conf)
            throws IOException {
        Job job = Job.getInstance(conf);
        job.setOutputFormatClass(outputFormat.asSubclass(OutputFormat.class));
        job.setOutputKeyClass(NullWritable.class);
        job.setOutputValueClass(type);
        FileOutputFormat.setOutputPath(job, directory);
        PathSettings.requireLiteral(job.getConfiguration(), FileOutputFormat.OUTDIR);
        records.mapToPair(record -> new Tuple2<>(NullWritable.get(), record))
                .saveAsNewAPIHadoopDataset(job.getConfiguration());
    }

    /** The format of the job's values, which may have been compiled without Hadoop. */
    @SuppressWarnings("unchecked") // The job gives it only values of that class.
    private static RecordFormat<Object> formatOf(@Nullable Configuration conf) {
        return (RecordFormat<Object>) RecordFormat.named(
                Objects.requireNonNull(conf).get(MRJobConfig.OUTPUT_VALUE_CLASS),
                Thread.currentThread().getContextClassLoader());
    }

    /** For any record that shares a file with others. */
    public static final class OfParts extends PartOutputFormat<Object, Object> implements Configurable {
        private @Nullable Configuration conf;

        public OfParts() {}

        @Override
        protected PartRecordWriter<Object, Object> newWriter() {
            return new PartRecordWriter<>(formatOf(conf)) {};
        }

        @Override
        public void setConf(Configuration given) {
            conf = given;
        }

        @Override
        public @Nullable Configuration getConf() {
            return conf;
        }
    }

    /** For any record that is a whole file. */
    public static final class OfWholeFiles extends WholeFileOutputFormat<Object, Object> implements Configurable {
        private @Nullable Configuration conf;

        public OfWholeFiles() {}

        @Override
        protected WholeFileRecordWriter<Object, Object> newWriter() {
            return new WholeFileRecordWriter<>(formatOf(conf)) {};
        }

        @Override
        public void setConf(Configuration given) {
            conf = given;
        }

        @Override
        public @Nullable Configuration getConf() {
            return conf;
        }
    }
}
