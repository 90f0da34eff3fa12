package io.splitwright.cli.input;

import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.RecordFormat;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** Finds the input format that Hadoop would read with. */
public final class HadoopFormats {
    private HadoopFormats() {}

    /** That of a record, or the input format that is named in its place. */
    public static InputFormat<?, ?> named(RecordOptions record, StorageOptions storage) throws IOException {
        try {
            ClassLoader loader = record.loader();
            Class<?> type = Class.forName(record.name(), false, loader);
            if (InputFormat.class.isAssignableFrom(type)) {
                Thread.currentThread().setContextClassLoader(loader);
                return (InputFormat<?, ?>) ReflectionUtils.newInstance(type, storage.configuration());
            }
        } catch (ClassNotFoundException e) {
            // It may be a source file, or a nested record.
        }
        return of(record.formatForHadoop(), storage.configuration());
    }

    /** The one that was generated for a format from {@link RecordOptions#formatForHadoop}. */
    public static InputFormat<?, ?> of(RecordFormat<?> format, Configuration conf) {
        Class<?> type = format.schema().type();
        String name = type.getName().replace('$', '_') + "InputFormat";
        try {
            return (InputFormat<?, ?>)
                    ReflectionUtils.newInstance(Class.forName(name, true, type.getClassLoader()), conf);
        } catch (ClassNotFoundException e) {
            throw new UsageError("There is no class " + name + ". Compile the record with Hadoop on the class path,"
                    + " or give its .java file.");
        }
    }
}
