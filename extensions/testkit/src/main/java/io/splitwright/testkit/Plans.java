package io.splitwright.testkit;

import io.splitwright.runtime.Plan;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.hadoop.input.PlannedInputFormat;
import io.splitwright.runtime.hadoop.plan.Pieces;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Gives the plan of any input format, generated or not. */
public final class Plans {
    private Plans() {}

    public static Plan of(InputFormat<?, ?> format, JobContext job) throws IOException, InterruptedException {
        if (format instanceof PlannedInputFormat<?, ?> ours) {
            return ours.plan(job);
        }
        List<InputSplit> splits = format.getSplits(job);
        List<Piece> pieces = new ArrayList<>();
        for (InputSplit split : splits) {
            pieces.addAll(pieces(split, job));
        }
        Map<String, String> notCut = new LinkedHashMap<>();
        for (Piece piece : pieces) {
            if (format instanceof FileInputFormat<?, ?> files
                    && piece.isWholeFile()
                    && !Inputs.isSplitable(files, job, new Path(piece.location()))) {
                notCut.put(piece.location(), "the format's isSplitable is false for it");
            }
        }
        int files = (int) pieces.stream().map(Piece::location).distinct().count();
        return new Plan(splits, files, notCut, Map.of());
    }

    /** The file ranges of a split; none for a kind of split that does not tell. */
    public static List<Piece> pieces(InputSplit split, JobContext job) throws IOException {
        return split instanceof FileSplit || split instanceof CombineFileSplit
                ? Pieces.of(split, job.getConfiguration())
                : List.of();
    }
}
