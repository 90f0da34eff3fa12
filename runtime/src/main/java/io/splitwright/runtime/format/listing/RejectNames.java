package io.splitwright.runtime.format.listing;

import java.util.regex.Pattern;

/** Tells the files in which a job has kept rejected records. */
public final class RejectNames {
    public static final String FOLDER = "_rejected";

    /** The setting that names the map step which is reading. Lines that name another are not its own. */
    public static final String STEP = "splitwright.job.input.step";

    /** Is set where the job has several map steps, so that lines must name theirs. */
    public static final String SEVERAL_STEPS = "splitwright.job.input.several";

    /** A task (with the id of a job that adds), a job, or a range of an input; then a digest. Or what convert keeps. */
    private static final Pattern FILE =
            Pattern.compile("([mr]-\\d{5,}(-\\w+)*|job_\\w+|\\p{XDigit}{32}-\\d+-\\d+)-\\p{XDigit}{32}(-\\d+)?\\.jsonl"
                    + "|_.+\\.rejected\\.jsonl");

    private RejectNames() {}

    /** Whether a file is one, and its folder was asked for. No listing enters {@link #FOLDER} of its own accord. */
    public static boolean isInput(String location, String relativePath) {
        return location.endsWith(".jsonl")
                && FILE.matcher(location.substring(location.lastIndexOf('/') + 1))
                        .matches()
                && (isInFolder(location) || relativePath.indexOf('/') < 0);
    }

    public static boolean isInFolder(String location) {
        return location.startsWith("/" + FOLDER + "/", location.lastIndexOf('/') - FOLDER.length() - 1);
    }
}
