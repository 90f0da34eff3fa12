package io.splitwright.runtime.hadoop;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Sees to it that a path in a job's configuration names the folder that the user meant. */
public final class PathSettings {
    /** What Hadoop replaces whenever it reads a setting. */
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{([^}$ ]+)}");

    private static final char UNDECODED = '\uFFFD';
    private static final String UTF8_LOCALE = " Run the JVM in a UTF-8 locale, as with LC_ALL=C.UTF-8.";

    private PathSettings() {}

    /** Sets a job's inputs. They are globs, so an escape can hide what looks like a variable. */
    public static void setInputs(Job job, Path... inputs) throws IOException {
        Path[] escaped = new Path[inputs.length];
        for (int i = 0; i < inputs.length; i++) {
            Path qualified = inputs[i].getFileSystem(job.getConfiguration()).makeQualified(inputs[i]);
            Matcher variable = VARIABLE.matcher(qualified.toString());
            escaped[i] = variable.find() ? new Path(variable.replaceAll("\\$\\\\{$1\\\\}")) : qualified;
        }
        FileInputFormat.setInputPaths(job, escaped);
    }

    /** Refuses a variable in a path, unless a configuration file gave it: there it is meant as one. */
    public static void requireNoVariable(Configuration conf, String name) throws IOException {
        String path = conf.getRaw(name);
        Matcher variable = VARIABLE.matcher(path == null ? "" : path);
        if (variable.find() && !isFromFile(conf, name)) {
            throw new IOException("The path " + path + " holds " + variable.group()
                    + ", which Hadoop would replace as a variable in the setting " + name
                    + ". Write out the value if that is meant, or else choose another name.");
        }
    }

    /** For a directory that is to be made, which would be made under any name, right or wrong. */
    public static void requireLiteral(Configuration conf, String name) throws IOException {
        requireNoVariable(conf, name);
        String path = conf.get(name, "");
        if (path.indexOf(UNDECODED) >= 0) {
            throw new IOException("The path " + path + " has bytes that the JVM could not decode in its locale ("
                    + System.getProperty("native.encoding") + "), so it would name another folder." + UTF8_LOCALE);
        }
    }

    /** For a path that Hadoop's own code will use. On a local disk it puts a ? for what the locale cannot spell. */
    public static void requireSpelledByLocale(Path path, Configuration conf) throws IOException {
        if (!"file".equals(path.getFileSystem(conf).getUri().getScheme())) {
            return;
        }
        try {
            java.nio.file.Path unused = java.nio.file.Path.of(path.toUri().getPath());
        } catch (InvalidPathException e) {
            throw new IOException(
                    "Hadoop cannot spell " + path + " in this JVM's locale, and would use another folder."
                            + UTF8_LOCALE,
                    e);
        }
    }

    private static boolean isFromFile(Configuration conf, String name) {
        String[] sources = conf.getPropertySources(name);
        return sources != null && Stream.of(sources).anyMatch(source -> source.endsWith(".xml"));
    }
}
