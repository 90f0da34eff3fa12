package io.splitwright.runtime.split;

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

/**
 * One range of one file.
 *
 * @param location the file's qualified path, as {@link Path#toString} writes it
 * @param relativeStart where the {@link #relativePath} starts in {@code location}
 * @param fileLength the length of the whole file when the job was planned
 * @param modifiedAt milliseconds since the epoch
 */
public record Piece(String location, int relativeStart, long start, long length, long fileLength, long modifiedAt) {
    /** The pieces of a split of ours, or of a plain {@code FileSplit} or {@code CombineFileSplit}. */
    public static List<Piece> of(InputSplit split, Configuration conf) throws IOException {
        if (split instanceof PieceSplit single) {
            return List.of(single.piece());
        }
        if (split instanceof PackedSplit packed) {
            return packed.pieces();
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

    /** The path below the input directory. */
    public String relativePath() {
        return location.substring(relativeStart);
    }

    public Path path() {
        return new Path(location);
    }

    /** The offset just past the range. */
    public long end() {
        return start + length;
    }

    public boolean isWholeFile() {
        return length == fileLength;
    }

    /** Whether this is the one piece, however the file is cut, that holds its first byte or all of an empty file. */
    public boolean startsFile() {
        return start == 0 && (length > 0 || fileLength == 0);
    }

    /** Writes the piece, leaving out the directory where {@code previous}, a location, has the same. */
    void write(DataOutput out, String previous) throws IOException {
        int directory = previous.lastIndexOf('/') + 1;
        int shared = location.regionMatches(0, previous, 0, directory) ? directory : 0;
        WritableUtils.writeVInt(out, shared);
        Text.writeString(out, location.substring(shared));
        WritableUtils.writeVInt(out, relativeStart);
        WritableUtils.writeVLong(out, start);
        WritableUtils.writeVLong(out, length);
        WritableUtils.writeVLong(out, fileLength);
        WritableUtils.writeVLong(out, modifiedAt);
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
