package io.splitwright.cookbook.jobs;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** Sorts trips by city with a mapper of its own, wired by hand. */
final class TripsByCity extends Mapper<LongWritable, Trip, Text, Trip> {
    @Override
    protected void map(LongWritable offset, Trip trip, Context context) throws IOException, InterruptedException {
        context.write(new Text(trip.city()), trip);
    }

    static Job create(Configuration conf, Path in, Path out) throws IOException {
        Job job = Job.getInstance(conf);
        job.setJarByClass(TripsByCity.class);
        TripJobs.read(job, in);
        job.setMapperClass(TripsByCity.class);
        job.setMapOutputKeyClass(Text.class);
        TripJobs.shuffleValues(job);
        TripJobs.write(job, out);
        return job;
    }
}
