package io.splitwright.runtime.hadoop.input;

import io.splitwright.runtime.PassedOver;
import io.splitwright.runtime.Plan;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.hadoop.commit.Remains;
import io.splitwright.runtime.hadoop.plan.Pieces;
import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Refuses input that is, holds or lies in the output of an unfinished job. */
final class InputDirectories {
    private InputDirectories() {}

    /** Checks the paths as the job names them. One may be such an output, and have no file to show yet. */
    static void checkNamed(JobContext job) throws IOException {
        Remains.refuseAsInput(named(job), job.getConfiguration());
    }

    static void check(Plan plan, JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        Set<String> named = named(job);
        Set<String> directories = new TreeSet<>();
        // Listing passes over the mark of such an output. Without that, the listed directories need no second look.
        boolean mayHoldMark = plan.passedOver().containsKey(PassedOver.UNDERSCORE)
                || plan.passedOver().containsKey(PassedOver.NOT_RECURSIVE)
                || hasGlob(job);
        for (InputSplit split : plan.splits()) {
            for (Piece piece : Pieces.of(split, conf)) {
                // Where each look is a request, the walk of the input has to do.
                boolean unseen = (mayHoldMark && isCheap(piece.location())) || named.contains(piece.location());
                addDirectories(piece, unseen, directories);
            }
        }
        if (mayHoldMark) {
            directories.addAll(named);
        }
        Remains.refuseAsInput(directories, conf);
    }

    /** Adds those from the file up to its input's directory if {@code upToInput}, and those above where that is cheap. */
    private static void addDirectories(Piece piece, boolean upToInput, Set<String> directories) {
        String location = piece.location();
        int input = piece.relativeStart() - 1;
        int root = InputStorage.pathStart(location);
        boolean aboveInput = isCheap(location);
        int end = location.lastIndexOf('/', upToInput ? location.length() : input - 1);
        while (end > root && (aboveInput || end >= input) && directories.add(location.substring(0, end))) {
            end = location.lastIndexOf('/', end - 1);
        }
    }

    private static boolean isCheap(String location) {
        return location.startsWith("file:") || location.startsWith("hdfs:");
    }

    private static Set<String> named(JobContext job) throws IOException {
        Set<String> named = new TreeSet<>();
        for (Path input : FileInputFormat.getInputPaths(job)) {
            named.add(input.getFileSystem(job.getConfiguration())
                    .makeQualified(input)
                    .toString());
        }
        return named;
    }

    private static boolean hasGlob(JobContext job) {
        return job.getConfiguration().get(FileInputFormat.INPUT_DIR, "").chars().anyMatch(c -> "*?[{".indexOf(c) >= 0);
    }
}
