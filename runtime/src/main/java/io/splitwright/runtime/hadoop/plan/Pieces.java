package io.splitwright.runtime.hadoop.plan;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.store.Piece;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.JobContextImpl;

/** The pieces of Hadoop's splits. */
public final class Pieces {
    private Pieces() {}

    /** The pieces of a split of ours, or of a plain {@code FileSplit} or {@code CombineFileSplit}. */
    public static List<Piece> of(InputSplit split, Configuration conf) throws IOException {
        if (split instanceof PlannedSplit planned) {
            return planned.pieces();
        }
        Path[] inputs = FileInputFormat.getInputPaths(new JobContextImpl(conf, new JobID()));
        if (split instanceof FileSplit plain) {
            return List.of(lookUp(plain.getPath(), plain.getStart(), plain.getLength(), inputs, conf));
        }
        if (split instanceof CombineFileSplit plain) {
            List<Piece> pieces = new ArrayList<>();
            for (int i = 0; i < plain.getNumPaths(); i++) {
                pieces.add(lookUp(plain.getPath(i), plain.getOffset(i), plain.getLength(i), inputs, conf));
            }
            return pieces;
        }
        throw new IOException("Cannot read a " + split.getClass().getName()
                + ": give the reader a FileSplit or a CombineFileSplit, as its input format makes them.");
    }

    /** Undoes the cuts that another planner has made in files that must stay whole: the first piece takes all. */
    public static List<Piece> keepingWhole(List<Piece> pieces, RecordFormat<?> format, Codecs codecs) {
        List<Piece> kept = new ArrayList<>();
        for (Piece piece : pieces) {
            // A name does not tell block gzip from gzip, and the cursor copes with both.
            if (format.inputPolicy().cutting() == InputPolicy.Cutting.AUTO
                    && format.layout().whyNotCut("", codecs).isEmpty()) {
                kept.add(piece);
            } else if (piece.startsFile()) {
                kept.add(piece.range(0, piece.fileLength()));
            }
        }
        return kept;
    }

    private static Piece lookUp(Path file, long start, long length, Path[] inputs, Configuration conf)
            throws IOException {
        FileStatus status = file.getFileSystem(conf).getFileStatus(file);
        String location = status.getPath().toString();
        long from = Math.min(start, status.getLen());
        return new Piece(
                location,
                InputPaths.relativeStart(location, inputs),
                from,
                Math.min(length, status.getLen() - from),
                status.getLen(),
                status.getModificationTime());
    }

    /** Writes the piece, leaving out the directory where {@code previous}, a location, has the same. */
    static void write(Piece piece, DataOutput out, String previous) throws IOException {
        int directory = previous.lastIndexOf('/') + 1;
        int shared = piece.location().regionMatches(0, previous, 0, directory) ? directory : 0;
        WritableUtils.writeVInt(out, shared);
        Text.writeString(out, piece.location().substring(shared));
        WritableUtils.writeVInt(out, piece.relativeStart());
        WritableUtils.writeVLong(out, piece.start());
        WritableUtils.writeVLong(out, piece.length());
        WritableUtils.writeVLong(out, piece.fileLength());
        WritableUtils.writeVLong(out, piece.modifiedAt());
    }

    static Piece read(DataInput in, String previous) throws IOException {
        String location = previous.substring(0, WritableUtils.readVInt(in)).concat(Text.readString(in));
        return new Piece(
                location,
                WritableUtils.readVInt(in),
                WritableUtils.readVLong(in),
                WritableUtils.readVLong(in),
                WritableUtils.readVLong(in),
                WritableUtils.readVLong(in));
    }
}
