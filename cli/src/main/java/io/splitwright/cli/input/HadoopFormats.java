package io.splitwright.cli.input;

import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.RecordFormat;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** Finds the input format that Hadoop would read with. */
public final class HadoopFormats {
    private HadoopFormats() {}

    /** The one that was generated for a format from {@link RecordOptions#formatForHadoop}. */
    public static InputFormat<?, ?> of(RecordFormat<?> format, Configuration conf) {
        Class<?> type = format.schema().type();
        String name = type.getName().replace('$', '_') + "InputFormat";
        try {
            return (InputFormat<?, ?>) ReflectionUtils.newInstance(Class.forName(name, true, type.getClassLoader()), conf);
        } catch (ClassNotFoundException e) {
            throw new UsageError("There is no class " + name + ". Compile the record with Hadoop on the class path,"
                    + " or give its .java file.");
        }
    }
}
