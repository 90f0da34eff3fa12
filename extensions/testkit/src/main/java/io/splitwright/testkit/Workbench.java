package io.splitwright.testkit;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.JobContextImpl;

/** One format set up to plan and read one file. */
final class Workbench<V> implements Closeable {
    private static final String[] NO_HOSTS = {};

    private final Subject<V> subject;
    private final FileStatus file;
    private final JobConf conf;
    private final boolean compressed;
    private final Scratch scratch;

    Workbench(Subject<V> subject, Path path) throws IOException {
        this.subject = subject;
        this.conf = new JobConf(subject.conf());
        this.file = path.getFileSystem(conf).getFileStatus(path);
        if (file.isDirectory()) {
            throw new IOException(path + " is a directory: check its files one at a time");
        }
        this.compressed = subject.codecs().getCodec(path) != null;
        Inputs.setLiteral(conf, file.getPath());
        this.scratch = new Scratch();
        scratch.takeRejected(conf);
    }

    InputFormat<?, V> format() {
        return subject.format();
    }

    Path path() {
        return file.getPath();
    }

    long length() {
        return file.getLen();
    }

    /** The format's own splits when the job asks for this size, in the order of the file. */
    List<InputSplit> plan(long splitSize) throws IOException, InterruptedException {
        List<InputSplit> splits = new ArrayList<>(format().getSplits(job(splitSize)));
        splits.sort(Comparator.comparingLong(Workbench::start));
        return splits;
    }

    JobContext job(long splitSize) {
        JobConf sized = new JobConf(conf);
        sized.setLong(FileInputFormat.SPLIT_MINSIZE, splitSize);
        sized.setLong(FileInputFormat.SPLIT_MAXSIZE, splitSize);
        return new JobContextImpl(sized, new JobID("testkit", 1));
    }

    /** The splits between these ascending offsets. */
    List<InputSplit> cutAt(List<Long> cuts) {
        List<InputSplit> splits = new ArrayList<>();
        long start = 0;
        for (long cut : cuts) {
            splits.add(new FileSplit(path(), start, cut - start, NO_HOSTS));
            start = cut;
        }
        splits.add(new FileSplit(path(), start, length() - start, NO_HOSTS));
        return splits;
    }

    RecordCursor<V> open(List<InputSplit> splits) throws IOException {
        scratch.empty();
        return new RecordCursor<>(format(), conf, splits);
    }

    /** The cursor's record as text, which outlives a reader that reuses its objects. */
    String render(RecordCursor<V> cursor, Rendering rendering) throws IOException {
        Object key = cursor.key();
        String value = rendering.of(subject.view().apply(cursor.value()));
        // In a compressed file, an offset is only as far as the decompressor has read.
        boolean keyCounts = subject.comparesKeys() && !(compressed && key instanceof LongWritable);
        return keyCounts ? value + " with key " + rendering.of(key) : value;
    }

    @Override
    public void close() throws IOException {
        scratch.close();
    }

    private static long start(InputSplit split) {
        if (split instanceof CombineFileSplit combined && combined.getNumPaths() > 0) {
            return combined.getOffset(0);
        }
        return split instanceof FileSplit plain ? plain.getStart() : 0;
    }
}
