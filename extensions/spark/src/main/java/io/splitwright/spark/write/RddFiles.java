package io.splitwright.spark.write;

import io.splitwright.runtime.hadoop.PathSettings;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.spark.api.java.JavaRDD;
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
}
