package io.splitwright.hive;

import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.listing.Selection;
import io.splitwright.runtime.format.sink.OutputCompression;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.compression.HadoopCodecs;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** A file that an {@code INSERT} writes. Hive chooses its name and its folder, and the table must read it back under those. */
final class InsertedFile {
    /** What Hive puts before the names of a file and of one of its folders, until it commits them. */
    private static final Pattern DRAFT = Pattern.compile("/(_task_tmp|[-_]tmp)\\.");

    private static final String EXTENSION = "hive.output.file.extension";
    private static final String FLATTEN = "hive.tez.union.flatten.subdirectories";

    final Path path;
    private final JobConf conf;
    private final InputPolicy policy;
    private final HadoopCodecs codecs;
    /** Its staging path once the task has committed it. That has the name, and the folders of the partition, that it will keep. */
    private final Path staged;

    InsertedFile(Path path, RecordTable<?> table) {
        this.path = path;
        this.conf = table.conf();
        this.policy = table.format()
                .inputPolicy()
                .under(
                        new HadoopSettings(conf),
                        1,
                        Long.MAX_VALUE,
                        table.format().inputPolicy().recursive());
        this.codecs = new HadoopCodecs(conf);
        boolean isDraft = DRAFT.matcher("/" + path.getName()).lookingAt();
        this.staged =
                new Path(DRAFT.matcher(path.toString()).replaceAll("/") + (isDraft ? conf.get(EXTENSION, "") : ""));
    }

    String name() {
        return staged.getName();
    }

    String location() {
        return staged.toString();
    }

    /** Refuses a file that the table would pass over. */
    void requireListed() throws IOException {
        String name = name();
        String folder = staged.getParent().getName();
        boolean ofUnion = folder.startsWith("HIVE_UNION_SUBDIR_") && !conf.getBoolean(FLATTEN, false);
        if (ofUnion && !policy.recursive()) {
            throw new IOException("Hive would put the rows of a UNION in the folder " + folder
                    + ", but the record is not read recursively. SET " + FLATTEN + "=true.");
        }
        Selection selection = Selection.ofMembers(policy, codecs);
        // If the name is taken, Hive puts a number before its last extension.
        for (String each : List.of(name, name.replaceFirst("(\\.[^.]*)?$", "_copy_1$1"))) {
            if (!selection.isIncluded(ofUnion ? folder + "/" + each : each)) {
                throw new IOException("Hive may name the file " + each + ", but the record includes only "
                        + policy.includes() + ", so its rows would not be read. SET " + EXTENSION
                        + " to an ending that is included, such as .csv.");
            }
        }
    }

    /** The codec that the name asks for, or else the one that the session does. */
    @Nullable
    Codec codec(boolean compressed) throws IOException {
        Codec byName = codecs.forName(name());
        if (byName != null) {
            return byName;
        }
        Codec codec = OutputCompression.find(new HadoopSettings(conf), codecs).orElse(null);
        if (codec == null && compressed) {
            codec = codecs.forOutput(ReflectionUtils.newInstance(
                    FileOutputFormat.getOutputCompressorClass(conf, DefaultCodec.class), conf));
        }
        if (codec != null && (codec.isNamesake() || codec.isCustom())) {
            throw new IOException(
                    "Hive would name the file " + name() + ", and only its name could tell how it is compressed. SET "
                            + EXTENSION + "=" + codec.extension() + ", or use gzip.");
        }
        return codec;
    }

    /** Refuses a record whose {@code @Partition} components would not read back from this file's path. */
    void requireIn(String folders) throws IOException {
        for (String folder : folders.isEmpty() ? new String[0] : folders.split("/", -1)) {
            int sign = folder.indexOf('=') + 1;
            Path own = staged.getParent();
            while (own != null && !own.getName().regionMatches(true, 0, folder, 0, sign)) {
                own = own.getParent();
            }
            if (own == null || !own.getName().substring(sign).equals(folder.substring(sign))) {
                throw new IOException("The row belongs in a folder named " + folder
                        + ", and Hive writes it in none. Declare the table PARTITIONED BY ("
                        + folder.substring(0, sign - 1) + " ...).");
            }
        }
    }
}
