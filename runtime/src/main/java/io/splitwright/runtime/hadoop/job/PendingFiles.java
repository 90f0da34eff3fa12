package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.Plan;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.wholefile.Shards;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.input.PlannedInputFormat;
import io.splitwright.runtime.hadoop.plan.Pieces;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** The input files of a job, listed before it is submitted, less those that it need not read. */
public final class PendingFiles {
    /** Submission plans on the caller's thread, and the names could be too many for the job's settings. */
    private static final ThreadLocal<Set<Path>> ADMITTED = new ThreadLocal<>();

    private final Job job;
    private final Plan plan;
    private final List<String> paths;
    private List<Piece> pending = new ArrayList<>();

    public PendingFiles(Job job) throws IOException, ClassNotFoundException {
        this.job = job;
        Configuration conf = job.getConfiguration();
        if (!(ReflectionUtils.newInstance(job.getInputFormatClass(), conf)
                instanceof PlannedInputFormat<?, ?> format)) {
            throw new IOException("Only a job with one generated input format can list its files beforehand.");
        }
        plan = format.plan(job);
        for (InputSplit split : plan.splits()) {
            Pieces.of(split, conf).stream().filter(Piece::startsFile).forEach(pending::add);
        }
        pending.sort(Comparator.comparing(Piece::location));
        paths = pending.stream().map(Piece::relativePath).toList();
    }

    /** Of all files, relative to the input. */
    public List<String> paths() {
        return paths;
    }

    public Plan plan() {
        return plan;
    }

    public int count() {
        return pending.size();
    }

    /** The files that are no earlier results in the output at {@code root}. */
    List<Piece> outside(String root) throws IOException {
        if (Shards.SIZE.find(new HadoopSettings(job.getConfiguration())).isPresent()) {
            throw new IOException("A job cannot tell what is done from tar shards. Leave out " + Shards.SIZE + ".");
        }
        if (pending.stream()
                .anyMatch(file -> file.location().startsWith(root) && root.length() == file.relativeStart())) {
            throw new IOException("The input is also the output, " + root
                    + ", so earlier results would be taken for new input. Name another folder for the output.");
        }
        return pending.stream()
                .filter(file -> !file.location().startsWith(root) || root.length() < file.relativeStart())
                .toList();
    }

    void keepOnly(List<Piece> files) {
        pending = files;
    }

    /** Submits the job with exactly the pending files: none that have come since they were listed. */
    public void submit() throws IOException, InterruptedException, ClassNotFoundException {
        Set<Path> admitted = new HashSet<>();
        for (Piece file : pending) {
            Path path = new Path(file.location());
            while (path != null && admitted.add(path)) {
                path = path.getParent();
            }
        }
        FileInputFormat.setInputPathFilter(job, Filter.class);
        ADMITTED.set(admitted);
        try {
            job.submit();
        } finally {
            ADMITTED.remove();
        }
    }

    /** Hadoop creates this by name. */
    public static final class Filter implements PathFilter {
        private final Optional<Set<Path>> admitted = Optional.ofNullable(ADMITTED.get());

        @Override
        public boolean accept(Path path) {
            return admitted.map(paths -> paths.contains(path)).orElse(true);
        }
    }
}
