package io.splitwright.testkit;

import java.io.IOException;
import java.lang.reflect.Method;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.StringUtils;

/** Asks of any format's input what Hadoop has no one public call for. */
final class Inputs {
    private Inputs() {}

    /** Makes a qualified path the input, with no character of it taken for a wildcard. */
    static void setLiteral(Configuration conf, Path path) {
        String glob = path.toString().replaceAll("[\\\\*?\\[\\]{}]", "\\\\$0");
        conf.set(FileInputFormat.INPUT_DIR, StringUtils.escapeString(glob));
    }

    static boolean isSplitable(FileInputFormat<?, ?> format, JobContext job, Path file) throws IOException {
        try {
            Method method = FileInputFormat.class.getDeclaredMethod("isSplitable", JobContext.class, Path.class);
            method.setAccessible(true);
            return (Boolean) method.invoke(format, job, file);
        } catch (ReflectiveOperationException e) {
            throw new IOException("Cannot ask the format whether it cuts " + file + ": " + e.getCause(), e);
        }
    }
}
