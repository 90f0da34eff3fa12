package io.splitwright.formattests.output;

import io.splitwright.formattests.support.LocalJobs;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitterFactory;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitterFactory;
import org.apache.hadoop.mapreduce.lib.output.committer.manifest.ManifestCommitterFactory;

/** The committers that a job may be configured with. */
enum Committer {
    /** Ours stands in for Hadoop's, whichever algorithm is asked for. */
    DEFAULT(FileOutputCommitterFactory.class.getName()),
    /** Hadoop's own code makes the moves. */
    SUBCLASS(SubclassFactory.class.getName()),
    MANIFEST(ManifestCommitterFactory.class.getName()),
    UPLOADING(UploadingCommitter.Factory.class.getName());

    private final String factory;

    Committer(String factory) {
        this.factory = factory;
    }

    Configuration configuration(Path scratch) {
        Configuration conf = LocalJobs.configuration(scratch);
        conf.set(PathOutputCommitterFactory.COMMITTER_FACTORY_CLASS, factory);
        conf.setInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 2);
        return conf;
    }

    public static final class SubclassFactory extends PathOutputCommitterFactory {
        @Override
        public PathOutputCommitter createOutputCommitter(org.apache.hadoop.fs.Path output, TaskAttemptContext context)
                throws IOException {
            return new FileOutputCommitter(output, context) {};
        }
    }
}
