package io.splitwright.runtime.format.listing;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.compression.FileKind.Family;
import io.splitwright.runtime.format.compression.Suffixes;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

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
        boolean decompressesWholeFiles,
        boolean readsMembers) {
    public static final Setting<Boolean> RECURSIVE = Setting.ofBoolean("splitwright.input.recursive");
    public static final Setting<Long> MIN_SIZE = Setting.ofSize("splitwright.split.min.size");
    public static final Setting<Long> MAX_SIZE = Setting.ofSize("splitwright.split.max.size");
    public static final Setting<Double> SLOP = Setting.ofDouble("splitwright.split.slop", 1, Double.MAX_VALUE);
    public static final Setting<Boolean> PACK = Setting.ofBoolean("splitwright.split.pack");

    public static final Setting<Boolean> ARCHIVES = Setting.ofBoolean("splitwright.input.archives");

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
        return new InputPolicy(List.of(), true, 1, Long.MAX_VALUE, 1.1, true, Cutting.AUTO, false, true);
    }

    /** Reads only the files that match one of these; none means every file. See {@link Glob}. */
    public InputPolicy include(String... globs) {
        List<Glob> compiled = Arrays.stream(globs).map(Glob::compile).toList();
        return new InputPolicy(
                compiled, recursive, minSize, maxSize, slop, pack, cutting, decompressesWholeFiles, readsMembers);
    }

    public InputPolicy recursive(boolean recursive) {
        return new InputPolicy(
                includes, recursive, minSize, maxSize, slop, pack, cutting, decompressesWholeFiles, readsMembers);
    }

    public InputPolicy minSize(long minSize) {
        return new InputPolicy(
                includes, recursive, minSize, maxSize, slop, pack, cutting, decompressesWholeFiles, readsMembers);
    }

    public InputPolicy maxSize(long maxSize) {
        return new InputPolicy(
                includes, recursive, minSize, maxSize, slop, pack, cutting, decompressesWholeFiles, readsMembers);
    }

    public InputPolicy slop(double slop) {
        return new InputPolicy(
                includes, recursive, minSize, maxSize, slop, pack, cutting, decompressesWholeFiles, readsMembers);
    }

    public InputPolicy pack(boolean pack) {
        return new InputPolicy(
                includes, recursive, minSize, maxSize, slop, pack, cutting, decompressesWholeFiles, readsMembers);
    }

    public InputPolicy neverSplit() {
        return new InputPolicy(
                includes, recursive, minSize, maxSize, slop, pack, Cutting.NEVER, decompressesWholeFiles, readsMembers);
    }

    /** For a format whose record is a whole file. */
    public InputPolicy wholeFiles() {
        return new InputPolicy(
                includes, recursive, minSize, maxSize, slop, pack, Cutting.WHOLE_FILES, decompressesWholeFiles, false);
    }

    /** For a format of whole files that decompresses them, as all other formats do. */
    public InputPolicy decompressing() {
        return new InputPolicy(includes, recursive, minSize, maxSize, slop, pack, cutting, true, readsMembers);
    }

    /** Whether the members of zip and tar files are the files. */
    public InputPolicy readsMembers(boolean readsMembers) {
        return new InputPolicy(
                includes, recursive, minSize, maxSize, slop, pack, cutting, decompressesWholeFiles, readsMembers);
    }

    /** The extensions that stand for a wrapping of the data, and not for data of another kind. */
    Suffixes suffixes(Codecs codecs) {
        if (cutting != Cutting.WHOLE_FILES) {
            return new Suffixes(Set.of(Family.COMPRESSED, Family.ARCHIVE), codecs.extensions());
        }
        return decompressesWholeFiles
                ? new Suffixes(Set.of(Family.COMPRESSED), codecs.extensions())
                : new Suffixes(Set.of(), List.of());
    }

    /** This policy under our settings, and below those an engine's own. */
    public InputPolicy under(Settings settings, long engineMin, long engineMax, boolean engineRecursive) {
        return new InputPolicy(
                includes,
                RECURSIVE.get(settings, engineRecursive),
                Math.max(1, Math.max(MIN_SIZE.get(settings, minSize), engineMin)),
                MAX_SIZE.get(settings, Math.max(1, engineMax)),
                SLOP.get(settings, slop),
                PACK.get(settings, pack),
                cutting,
                decompressesWholeFiles,
                ARCHIVES.get(settings, readsMembers));
    }

    public long splitSize(long blockSize) {
        return Math.max(minSize, Math.min(maxSize, blockSize));
    }
}
