package io.splitwright.runtime.hadoop.input;

import io.splitwright.runtime.Plan;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.hadoop.compression.HadoopCodecs;
import io.splitwright.runtime.hadoop.plan.Pieces;
import io.splitwright.runtime.hadoop.reject.Census;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;

/** Names the tasks of a plan, for the planner and for each reader alike. */
final class PlannedTasks {
    private PlannedTasks() {}

    /** Names a split alike in every attempt. No two splits of one plan start at the same place. */
    static String scope(String reader, List<Piece> pieces) {
        if (pieces.isEmpty()) {
            return reader;
        }
        return reader + " " + pieces.size() + " " + range(pieces.get(0)) + " " + range(pieces.get(pieces.size() - 1));
    }

    private static String range(Piece piece) {
        return piece.location() + ":" + piece.start() + "+" + piece.length();
    }

    /** Spark never runs a split of length 0, so no engine's report on one is awaited. */
    static boolean reports(InputSplit split) throws IOException {
        try {
            return split.getLength() > 0;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while measuring a split");
        }
    }

    static Census.Tasks of(String reader, Plan plan, boolean wholeFiles, Configuration conf)
            throws IOException, InterruptedException {
        Codecs codecs = new HadoopCodecs(conf);
        List<String> scopes = new ArrayList<>();
        String ofShortest = "";
        long shortest = Long.MAX_VALUE;
        long bytes = 0;
        boolean hasArchives = false;
        boolean bytesBoundRecords = !wholeFiles;
        for (InputSplit split : plan.splits()) {
            if (!reports(split)) {
                continue;
            }
            List<Piece> pieces = Pieces.of(split, conf);
            String scope = scope(reader, pieces);
            scopes.add(scope);
            bytes += split.getLength();
            if (split.getLength() <= shortest) {
                shortest = split.getLength();
                ofShortest = scope;
            }
            hasArchives |= pieces.stream().map(Piece::location).anyMatch(FileKind::namesArchive);
            bytesBoundRecords =
                    bytesBoundRecords && pieces.stream().noneMatch(piece -> codecs.forName(piece.location()) != null);
        }
        // MapReduce runs the shortest split last, and Spark the last one.
        List<String> last = scopes.isEmpty() ? List.of() : List.of(ofShortest, scopes.get(scopes.size() - 1));
        long most = wholeFiles ? plan.files() : bytesBoundRecords ? bytes : Long.MAX_VALUE;
        return new Census.Tasks(scopes, last, hasArchives ? Long.MAX_VALUE : most);
    }
}
