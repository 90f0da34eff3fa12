package io.splitwright.runtime.split;

import io.splitwright.runtime.compression.Codecs;
import io.splitwright.runtime.setting.Setting;
import io.splitwright.runtime.signature.FileKind.Family;
import io.splitwright.runtime.signature.Suffixes;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/**
 * Which files a format reads, and how they become splits. Start from {@link #defaults}; each method gives a changed
 * copy.
 */
public record InputPolicy(
        List<Glob> includes,
        boolean recursive,
        long minSize,
        long maxSize,
        double slop,
        boolean pack,
        Cutting cutting,
        boolean decompressesWholeFiles) {
    public static final Setting<Boolean> RECURSIVE = Setting.ofBoolean("splitwright.input.recursive");
    public static final Setting<Long> MIN_SIZE = Setting.ofSize("splitwright.split.min.size");
    public static final Setting<Long> MAX_SIZE = Setting.ofSize("splitwright.split.max.size");
    public static final Setting<Double> SLOP = Setting.ofDouble("splitwright.split.slop", 1, Double.MAX_VALUE);
    public static final Setting<Boolean> PACK = Setting.ofBoolean("splitwright.split.pack");

    /** Whether files are cut. */
    public enum Cutting {
        /** Where the layout and the compression allow it. */
        AUTO,
        /** Never, because the record says so. */
        NEVER,
        /** Never, because each file is one record, even an empty file. */
        WHOLE_FILES
    }

    public InputPolicy {
        includes = List.copyOf(includes);
        if (minSize < 0 || maxSize < 1 || !(slop >= 1)) {
            throw new IllegalArgumentException("Splits cannot have the minimum " + minSize + ", the maximum " + maxSize
                    + " and the slop " + slop + ": the least values are 0, 1 and 1.");
        }
    }

    public static InputPolicy defaults() {
        return new InputPolicy(List.of(), true, 1, Long.MAX_VALUE, 1.1, true, Cutting.AUTO, false);
    }

    /** Reads only the files that match one of these; none means every file. See {@link Glob}. */
    public InputPolicy include(String... globs) {
        List<Glob> compiled = Arrays.stream(globs).map(Glob::compile).toList();
        return new InputPolicy(compiled, recursive, minSize, maxSize, slop, pack, cutting, decompressesWholeFiles);
    }

    public InputPolicy recursive(boolean recursive) {
        return new InputPolicy(includes, recursive, minSize, maxSize, slop, pack, cutting, decompressesWholeFiles);
    }

    public InputPolicy minSize(long minSize) {
        return new InputPolicy(includes, recursive, minSize, maxSize, slop, pack, cutting, decompressesWholeFiles);
    }

    public InputPolicy maxSize(long maxSize) {
        return new InputPolicy(includes, recursive, minSize, maxSize, slop, pack, cutting, decompressesWholeFiles);
    }

    public InputPolicy slop(double slop) {
        return new InputPolicy(includes, recursive, minSize, maxSize, slop, pack, cutting, decompressesWholeFiles);
    }

    public InputPolicy pack(boolean pack) {
        return new InputPolicy(includes, recursive, minSize, maxSize, slop, pack, cutting, decompressesWholeFiles);
    }

    public InputPolicy neverSplit() {
        return new InputPolicy(
                includes, recursive, minSize, maxSize, slop, pack, Cutting.NEVER, decompressesWholeFiles);
    }

    /** For a format whose record is a whole file. */
    public InputPolicy wholeFiles() {
        return new InputPolicy(
                includes, recursive, minSize, maxSize, slop, pack, Cutting.WHOLE_FILES, decompressesWholeFiles);
    }

    /** For a format of whole files that decompresses them, as all other formats do. */
    public InputPolicy decompressing() {
        return new InputPolicy(includes, recursive, minSize, maxSize, slop, pack, cutting, true);
    }

    /** The extensions that stand for a wrapping of the data, and not for data of another kind. */
    Suffixes suffixes(Configuration conf) {
        if (cutting != Cutting.WHOLE_FILES) {
            return new Suffixes(Set.of(Family.COMPRESSED, Family.ARCHIVE), Codecs.extensions(conf));
        }
        return decompressesWholeFiles
                ? new Suffixes(Set.of(Family.COMPRESSED), Codecs.extensions(conf))
                : new Suffixes(Set.of(), List.of());
    }

    /** This policy under a job's settings: ours first, then Hadoop's. */
    InputPolicy under(Configuration conf) {
        long jobMin = hadoopSize(conf, FileInputFormat.SPLIT_MINSIZE, "mapred.min.split.size", 1);
        long jobMax = hadoopSize(conf, FileInputFormat.SPLIT_MAXSIZE, "mapred.max.split.size", maxSize);
        return new InputPolicy(
                includes,
                RECURSIVE.get(conf, conf.getBoolean(FileInputFormat.INPUT_DIR_RECURSIVE, recursive)),
                Math.max(1, Math.max(MIN_SIZE.get(conf, minSize), jobMin)),
                MAX_SIZE.get(conf, Math.max(1, jobMax)),
                SLOP.get(conf, slop),
                PACK.get(conf, pack),
                cutting,
                decompressesWholeFiles);
    }

    long splitSize(long blockSize) {
        return Math.max(minSize, Math.min(maxSize, blockSize));
    }

    // Hadoop maps an old key to its new one only if it was set after MapReduce's classes were loaded.
    private static long hadoopSize(Configuration conf, String key, String oldKey, long declared) {
        return conf.getLongBytes(key, conf.getLongBytes(oldKey, declared));
    }
}
