package io.splitwright.benchmarks.shuffle;

import com.google.auto.service.AutoService;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;

/** A whole local job that does nothing but shuffle: a mapper makes seeded keys, and a reducer digests their order. */
@AutoService(Workload.class)
public final class SortWorkload implements Workload {
    private static final String COUNTERS = "sort";

    public SortWorkload() {}

    @Override
    public String name() {
        return "sort";
    }

    @Override
    public void prepare(Data data) throws IOException {
        Files.writeString(data.dir().resolve("count"), Integer.toString(data.count(1_500_000, 2_000)));
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) {
        return List.of(new Comparison<>("sorting record keys in the shuffle", () -> run(data, VisitJobs::shuffleKeys))
                .peer("WritableComparable", () -> run(data, job -> job.setMapOutputKeyClass(VisitWritable.class))));
    }

    private static long run(Data data, Consumer<Job> keys) throws Exception {
        Configuration conf = new Configuration();
        conf.set("hadoop.tmp.dir", data.dir().resolve("tmp").toString());
        conf.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 10);
        Job job = Job.getInstance(conf);
        FileInputFormat.setInputPaths(
                job, new org.apache.hadoop.fs.Path(data.dir().resolve("count").toUri()));
        job.setMapperClass(MakeKeys.class);
        keys.accept(job);
        job.setMapOutputValueClass(NullWritable.class);
        job.setReducerClass(DigestOrder.class);
        job.setOutputFormatClass(NullOutputFormat.class);
        if (!job.waitForCompletion(false)) {
            throw new IOException("The sorting job failed");
        }
        return job.getCounters().findCounter(COUNTERS, "digest").getValue();
    }

    static final class MakeKeys extends Mapper<LongWritable, Text, Object, NullWritable> {
        @Override
        protected void map(
                LongWritable offset, Text count, Mapper<LongWritable, Text, Object, NullWritable>.Context context)
                throws IOException, InterruptedException {
            boolean byHand = context.getMapOutputKeyClass() == VisitWritable.class;
            VisitWritable reused = new VisitWritable();
            Random random = new Random(42);
            for (int left = Integer.parseInt(count.toString()); left > 0; left--) {
                Visit visit = Visit.random(random);
                context.write(byHand ? reused.set(visit) : visit, NullWritable.get());
            }
        }
    }

    static final class DigestOrder extends Reducer<Object, NullWritable, NullWritable, NullWritable> {
        private long digest;

        @Override
        protected void reduce(
                Object key,
                Iterable<NullWritable> values,
                Reducer<Object, NullWritable, NullWritable, NullWritable>.Context context) {
            digest = digest * 1_000_003 + (key instanceof VisitWritable byHand ? byHand.get() : (Visit) key).digest();
        }

        @Override
        protected void cleanup(Reducer<Object, NullWritable, NullWritable, NullWritable>.Context context) {
            context.getCounter(COUNTERS, "digest").setValue(digest);
        }
    }
}
