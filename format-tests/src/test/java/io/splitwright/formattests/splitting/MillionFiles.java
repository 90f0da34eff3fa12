package io.splitwright.formattests.splitting;

import static io.splitwright.formattests.splitting.ListedFileSystem.INPUT;

import io.splitwright.runtime.format.listing.InputPolicy;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;

/** Plans a synthetic listing on 200 hosts, in a JVM of its own so that its heap can be limited. */
final class MillionFiles {
    static final int FILES_PER_DIRECTORY = 1_000;

    private MillionFiles() {}

    /** Takes the count of files and their length. Prints the count of planned pieces, then how long that took. */
    public static void main(String[] args) throws IOException {
        Job job = job(Integer.parseInt(args[0]), Long.parseLong(args[1]));
        long started = System.nanoTime();
        List<InputSplit> splits = new PlanOnlyFormat(InputPolicy.defaults().wholeFiles()).getSplits(job);
        long millis = (System.nanoTime() - started) / 1_000_000;
        System.out.println(
                PlanOnlyFormat.pieces(splits).size() + " pieces in " + splits.size() + " splits, " + millis + " ms");
    }

    static Job job(int files, long length) throws IOException {
        return ListedFileSystem.jobOver(directory -> {
            if (directory.equals(INPUT)) {
                return IntStream.range(0, files / FILES_PER_DIRECTORY)
                        .mapToObj(day -> ListedFileSystem.directory(new Path(INPUT, "day=" + day)));
            }
            Random random = new Random(directory.getName().hashCode());
            return IntStream.range(0, FILES_PER_DIRECTORY).mapToObj(i -> photo(directory, i, length, random));
        });
    }

    private static LocatedFileStatus photo(Path directory, int number, long length, Random random) {
        int first = random.nextInt(200);
        int second = (first + random.nextInt(1, 100)) % 200;
        int third = (first + random.nextInt(100, 200)) % 200;
        return ListedFileSystem.fileOn(new Path(directory + "/IMG_" + number + ".jpg"), length, first, second, third);
    }
}
