package io.splitwright.cli.input;

import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.JobDriver;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.SettingNames;
import io.splitwright.runtime.format.table.TableColumns;
import io.splitwright.runtime.hadoop.HadoopSettings;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for Hadoop's generic options, and the paths that they govern. Local ones start nothing of Hadoop. */
public final class StorageOptions {
    private static final Pattern HAS_SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]+:/.*", Pattern.DOTALL);

    @Option(names = "-D", paramLabel = "NAME=VALUE", order = 100, description = "A setting, ours or Hadoop's.")
    Map<String, String> values = new LinkedHashMap<>();

    @Option(names = "-conf", paramLabel = "FILE", order = 101, description = "A configuration file of Hadoop's.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "-fs",
            paramLabel = "URI",
            order = 102,
            description = "The file system of paths without a scheme; the local one by default.")
    String fileSystem = "";

    private @Nullable Configuration conf;

    /** Gives a setting that the user has not. It must come before the first use of any. */
    public void byDefault(String name, String value) {
        values.putIfAbsent(name, value);
    }

    /** Where a path is on the local disk, whether it exists or not. None if only Hadoop reaches it. */
    public Optional<Path> local(String path) {
        UsageError.require(!path.isEmpty(), "A path is empty. For this folder, give a dot.");
        return HAS_SCHEME.matcher(path).matches() || !fileSystem.isEmpty()
                ? Optional.empty()
                : Optional.of(Path.of(path.equals("-") ? "/dev/stdin" : path));
    }

    /** Any path, qualified, as Hadoop names it. */
    public org.apache.hadoop.fs.Path hadoopPath(String text) throws IOException {
        try {
            org.apache.hadoop.fs.Path path = JobDriver.path(text);
            FileSystem fs = local(text).isPresent()
                    ? FileSystem.getLocal(configuration())
                    : path.getFileSystem(configuration());
            return fs.makeQualified(path);
        } catch (IOException | RuntimeException e) {
            throw new UsageError("Cannot reach " + text + ": " + e.getMessage()
                    + (e.getCause() instanceof ClassNotFoundException ? ". Add its jars with --class-path." : ""));
        }
    }

    /** The bytes of one file, as they are stored. */
    public InputStream open(String path) throws IOException {
        Optional<Path> local = local(path);
        if (local.isPresent()) {
            UsageError.require(Files.exists(local.get()), "There is no file " + path + ".");
            UsageError.require(!Files.isDirectory(local.get()), path + " is a folder. Name a file.");
            UsageError.require(Files.isReadable(local.get()), "There is no permission to read " + path + ".");
            return Files.newInputStream(local.get());
        }
        org.apache.hadoop.fs.Path remote = hadoopPath(path);
        try {
            return remote.getFileSystem(configuration()).open(remote);
        } catch (FileNotFoundException e) {
            throw new UsageError("There is no file " + path + ".");
        }
    }

    public Settings settings() {
        checkNames();
        Map<String, String> all = new HashMap<>(files.isEmpty() ? values : new HadoopSettings(configuration()).asMap());
        all.putIfAbsent(TableColumns.CONVERTED_AS_DECIMAL.name(), "true");
        return Settings.of(all);
    }

    /** It holds the files of {@code HADOOP_CONF_DIR} too. Load the record first, for its class path. */
    public synchronized Configuration configuration() {
        if (conf == null) {
            checkNames();
            conf = new Configuration();
            // Or Hadoop would close its file systems at Ctrl-C, before a draft can be deleted.
            conf.setBoolean("fs.automatic.close", false);
            String site = System.getenv("HADOOP_CONF_DIR");
            for (String name : site == null ? List.<String>of() : List.of("core-site.xml", "hdfs-site.xml")) {
                add(conf, Path.of(site, name));
            }
            for (Path file : files) {
                // Hadoop would go on without it, silently.
                UsageError.require(Files.isRegularFile(file), "-conf names " + file + ", which is not a file.");
                add(conf, file);
            }
            if (!fileSystem.isEmpty()) {
                conf.set(FileSystem.FS_DEFAULT_NAME_KEY, fileSystem);
            }
            values.forEach(conf::set);
        }
        return conf;
    }

    private static void add(Configuration conf, Path file) {
        try {
            conf.addResource(new org.apache.hadoop.fs.Path(file.toUri()));
            conf.size();
        } catch (RuntimeException e) {
            throw new UsageError("Cannot read the configuration " + file + ": " + e.getMessage());
        }
    }

    private void checkNames() {
        try {
            values.keySet().forEach(SettingNames::check);
        } catch (IllegalArgumentException e) {
            throw new UsageError(String.valueOf(e.getMessage()));
        }
    }
}
