package io.splitwright.formattests.output;

import io.splitwright.formattests.support.LocalJobs;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitterFactory;
import org.apache.hadoop.mapreduce.lib.output.committer.manifest.ManifestCommitterFactory;

/** The committers that a job may be configured with. */
enum Committer {
    ALGORITHM_1(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, "1"),
    ALGORITHM_2(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, "2"),
    MANIFEST(PathOutputCommitterFactory.COMMITTER_FACTORY_CLASS, ManifestCommitterFactory.class.getName()),
    UPLOADING(PathOutputCommitterFactory.COMMITTER_FACTORY_CLASS, UploadingCommitter.Factory.class.getName());

    private final String setting;
    private final String value;

    Committer(String setting, String value) {
        this.setting = setting;
        this.value = value;
    }

    Configuration configuration(Path scratch) {
        Configuration conf = LocalJobs.configuration(scratch);
        conf.set(setting, value);
        return conf;
    }
}
