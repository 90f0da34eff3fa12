package io.splitwright.benchmarks.smallfiles;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;

/** The peers: whole-file formats as a careful person writes them on Hadoop's base classes. */
final class HandWritten {
    private HandWritten() {}

    static final class Combined extends CombineFileInputFormat<Text, BytesWritable> {
        @Override
        protected boolean isSplitable(JobContext job, Path file) {
            return false;
        }

        @Override
        public RecordReader<Text, BytesWritable> createRecordReader(InputSplit split, TaskAttemptContext context) {
            CombineFileSplit files = (CombineFileSplit) split;
            return new Reader(files.getPaths(), files.getLengths(), context.getConfiguration());
        }
    }

    static final class TaskForEachFile extends FileInputFormat<Text, BytesWritable> {
        @Override
        protected boolean isSplitable(JobContext job, Path file) {
            return false;
        }

        @Override
        public RecordReader<Text, BytesWritable> createRecordReader(InputSplit split, TaskAttemptContext context) {
            FileSplit file = (FileSplit) split;
            return new Reader(new Path[] {file.getPath()}, new long[] {file.getLength()}, context.getConfiguration());
        }
    }

    private static final class Reader extends RecordReader<Text, BytesWritable> {
        private final Path[] paths;
        private final long[] lengths;
        private final Configuration conf;
        private final Text key = new Text();
        private BytesWritable value = new BytesWritable();
        private int next;

        Reader(Path[] paths, long[] lengths, Configuration conf) {
            this.paths = paths;
            this.lengths = lengths;
            this.conf = conf;
        }

        @Override
        public void initialize(InputSplit split, TaskAttemptContext context) {}

        @Override
        public boolean nextKeyValue() throws IOException {
            if (next == paths.length) {
                return false;
            }
            Path path = paths[next];
            byte[] bytes = new byte[(int) lengths[next++]];
            try (FSDataInputStream in = path.getFileSystem(conf).open(path)) {
                in.readFully(bytes);
            }
            key.set(path.getParent().getName() + "/" + path.getName());
            value = new BytesWritable(bytes);
            return true;
        }

        @Override
        public Text getCurrentKey() {
            return key;
        }

        @Override
        public BytesWritable getCurrentValue() {
            return value;
        }

        @Override
        public float getProgress() {
            return (float) next / paths.length;
        }

        @Override
        public void close() {}
    }

    static final class FileForEachRecord extends FileOutputFormat<Text, BytesWritable> {
        @Override
        public RecordWriter<Text, BytesWritable> getRecordWriter(TaskAttemptContext context) throws IOException {
            Path work = ((PathOutputCommitter) getOutputCommitter(context)).getWorkPath();
            FileSystem fs = work.getFileSystem(context.getConfiguration());
            return new RecordWriter<>() {
                @Override
                public void write(Text name, BytesWritable content) throws IOException {
                    try (OutputStream out = fs.create(new Path(work, name.toString()), false)) {
                        out.write(content.getBytes(), 0, content.getLength());
                    }
                }

                @Override
                public void close(TaskAttemptContext unused) {}
            };
        }
    }
}
