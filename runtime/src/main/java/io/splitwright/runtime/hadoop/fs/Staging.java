package io.splitwright.runtime.hadoop.fs;

import io.splitwright.runtime.format.store.Directory;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * The directory that a MapReduce job was submitted from. Its planner, its tasks and its master all reach it, whatever
 * the output and the committer are; only the job's user can, and Hadoop deletes it when the job ends.
 */
public final class Staging {
    private Staging() {}

    /** A place in it for our notes; none on other engines. */
    public static Optional<Directory> of(JobContext job) throws IOException {
        String location = job.getConfiguration().get(MRJobConfig.MAPREDUCE_JOB_DIR, "");
        if (location.isEmpty()) {
            return Optional.empty();
        }
        Path staging = new Path(location);
        JobID id = job.getJobID();
        // The configuration may be a copy of another job's. MultipleInputs plans with a copy of this one, without id.
        boolean isOwn = id == null
                ? Stores.directory(staging, job.getConfiguration()).has("")
                : staging.getName().equals(id.toString());
        return isOwn
                ? Optional.of(Stores.directory(new Path(staging, "splitwright"), job.getConfiguration()))
                : Optional.empty();
    }
}
