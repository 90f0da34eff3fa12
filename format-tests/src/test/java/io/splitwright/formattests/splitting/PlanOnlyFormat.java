package io.splitwright.formattests.splitting;

import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.hadoop.input.PlannedInputFormat;
import io.splitwright.runtime.hadoop.plan.Pieces;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;

/** The planner under a policy that is chosen at run time, which an annotation's cannot be. It does not cut gzip. */
final class PlanOnlyFormat extends PlannedInputFormat<LongWritable, Text> {
    private static final Configuration NO_SETTINGS = new Configuration(false);

    PlanOnlyFormat(InputPolicy policy) {
        super(policy);
    }

    @Override
    protected Optional<String> whyNotCut(JobContext job, Path file) {
        return file.getName().endsWith(".gz") ? Optional.of("it is gzip") : Optional.empty();
    }

    @Override
    public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context) {
        return new LineRecordReader();
    }

    static List<Piece> pieces(InputSplit split) throws IOException {
        return Pieces.of(split, NO_SETTINGS);
    }

    static List<Piece> pieces(List<InputSplit> splits) throws IOException {
        List<Piece> pieces = new ArrayList<>();
        for (InputSplit split : splits) {
            pieces.addAll(pieces(split));
        }
        return pieces;
    }
}
