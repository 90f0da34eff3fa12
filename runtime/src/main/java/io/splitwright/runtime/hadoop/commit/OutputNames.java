package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.format.wholefile.Folder;
import java.util.Collection;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.jspecify.annotations.Nullable;

/** Which relative paths an output file may have, given the committer that has to deliver it. */
public final class OutputNames {
    static final int NOT_HIDDEN = 0;

    private static final Set<String> BOOKKEEPING = Set.of(FileOutputCommitter.PENDING_DIR_NAME, Ledger.DIRECTORY);
    private static final Set<String> RESERVED = Set.of(
            FileOutputCommitter.PENDING_DIR_NAME,
            FileOutputCommitter.SUCCEEDED_FILE_NAME,
            RejectedRecord.DIRECTORY,
            Ledger.DIRECTORY,
            Addition.DIRECTORY);
    private static final String STAGING = "org.apache.hadoop.fs.s3a.commit.staging.StagingCommitter";
    private static final String MAGIC = "org.apache.hadoop.fs.s3a.commit.magic.MagicS3GuardCommitter";
    private static final String UNIQUE_NAMES = "fs.s3a.committer.staging.unique-filenames";

    private final boolean movesColons;
    private final boolean isStaging;
    private final boolean isMagic;
    private final boolean spoilsNames;

    /**
     * @param committer the class of the configured committer
     * @param movesColons whether our own code makes the last move
     * @param exact whether files must keep exactly their names
     */
    public OutputNames(Class<?> committer, boolean movesColons, boolean exact, Configuration conf) {
        this.movesColons = movesColons;
        isStaging = descends(committer, STAGING);
        isMagic = descends(committer, MAGIC);
        spoilsNames = exact && isStaging && conf.getBoolean(UNIQUE_NAMES, true);
    }

    static boolean isStaging(Class<?> committer) {
        return descends(committer, STAGING);
    }

    private static boolean descends(@Nullable Class<?> type, String ancestor) {
        return type != null && (type.getName().equals(ancestor) || descends(type.getSuperclass(), ancestor));
    }

    /** Says why a file cannot have this path, or gives null. */
    @Nullable
    public String objection(String name) {
        String objection = Folder.objection(name);
        if (objection != null) {
            return objection;
        }
        if (RESERVED.contains(firstSegment(name))) {
            return firstSegment(name) + " is kept for the job's own use";
        }
        for (String segment : name.split("/", -1)) {

            if (segment.startsWith(".") && segment.endsWith(".crc")) {
                return "Hadoop takes a name like " + segment + " for a checksum, and hides it";
            }
            if (isMagic && (segment.equals("__base") || segment.startsWith("__magic"))) {
                return "S3A's magic committer keeps " + segment + " for its own use";
            }
        }
        return objectionOfCommitter(name);
    }

    private @Nullable String objectionOfCommitter(String name) {
        if (!movesColons && name.indexOf(':') >= 0) {
            return "this job's committer forbids a colon in a name. It takes the default committer, and a generated"
                    + " format as the job's output format";
        }
        if (spoilsNames) {
            return "S3A's staging committers would add a job id to the name. Set " + UNIQUE_NAMES + " to false";
        }
        if (isStaging && isHidden(name, name.lastIndexOf('/') + 1)) {
            return "S3A's staging committers drop files whose names start with _ or a dot. Use its magic committer";
        }
        if (isMagic && (name.endsWith(".pending") || name.endsWith(".pendingset"))) {
            return "S3A's magic committer keeps that extension for its own use";
        }
        return null;
    }

    /** Tells apart paths with a file or a directory whose name starts with {@code _} or a dot. */
    static int hiddenKind(String name) {
        int kind = NOT_HIDDEN;
        int start = 0;
        while (true) {
            int slash = name.indexOf('/', start);
            if (isHidden(name, start)) {
                kind |= (name.charAt(start) == '_' ? 1 : 2) << (slash < 0 ? 0 : 2);
            }
            if (slash < 0) {
                return kind;
            }
            start = slash + 1;
        }
    }

    private static boolean isHidden(String name, int segmentStart) {
        return name.startsWith("_", segmentStart) || name.startsWith(".", segmentStart);
    }

    static String firstSegment(String name) {
        int slash = name.indexOf('/');
        return slash < 0 ? name : name.substring(0, slash);
    }

    /** Whether the entries of an output directory are more than a running job's bookkeeping. */
    static boolean holdsData(Collection<String> entries) {
        return !BOOKKEEPING.containsAll(entries);
    }
}
