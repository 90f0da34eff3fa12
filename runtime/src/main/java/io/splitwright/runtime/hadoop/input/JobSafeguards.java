package io.splitwright.runtime.hadoop.input;

import io.splitwright.runtime.hadoop.Defaults;
import io.splitwright.runtime.hadoop.PathSettings;
import io.splitwright.runtime.hadoop.output.CommittedOutputFormat;
import io.splitwright.runtime.hadoop.shuffle.Substitutes;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;

/** Makes a stock committer safe for our files. Planning is the one moment at which we see such a job's settings. */
final class JobSafeguards {
    private static final String NAMED_FORMATS = "^mapreduce\\.multipleoutputs\\.namedOutput\\..*\\.format$";

    private JobSafeguards() {}

    /** {@code keepsRejects} says whether tasks will write to {@code _rejected/} in the output. */
    static void apply(Configuration conf, boolean keepsRejects) throws IOException {
        Substitutes.apply(conf);
        if (keepsRejects) {
            // A restarted master would recover finished maps without their rejected records.
            conf.setBoolean(MRJobConfig.MR_AM_JOB_RECOVERY_ENABLE, false);
        }
        String output = conf.get(FileOutputFormat.OUTDIR);
        if (output == null || isCommittedByUs(conf) || !(keepsRejects || hasNamedOutputOfOurs(conf))) {
            return;
        }
        PathSettings.requireLiteral(conf, FileOutputFormat.OUTDIR);
        PathSettings.requireSpelledByLocale(new Path(output), conf);
        // The local runner has copied the settings for the job's commit by now. If only its tasks ran algorithm 1,
        // nothing would publish their files.
        if (MRConfig.YARN_FRAMEWORK_NAME.equals(conf.get(MRConfig.FRAMEWORK_NAME))) {
            Defaults.holdOutputBack(conf);
        }
    }

    private static boolean isCommittedByUs(Configuration conf) {
        boolean isLazy = LazyOutputFormat.class.getName().equals(conf.get(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR));
        return isOurs(conf, isLazy ? LazyOutputFormat.OUTPUT_FORMAT : MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR);
    }

    private static boolean hasNamedOutputOfOurs(Configuration conf) {
        return conf.getValByRegex(NAMED_FORMATS).keySet().stream().anyMatch(setting -> isOurs(conf, setting));
    }

    private static boolean isOurs(Configuration conf, String setting) {
        Class<?> format = conf.getClassByNameOrNull(conf.getTrimmed(setting, Object.class.getName()));
        return format != null && CommittedOutputFormat.class.isAssignableFrom(format);
    }
}
