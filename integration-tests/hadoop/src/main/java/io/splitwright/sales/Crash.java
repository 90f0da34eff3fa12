package io.splitwright.sales;

import java.util.concurrent.Semaphore;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;

/** Upsets the first attempt at a task, after as many steps as a setting says. */
public final class Crash {
    /** The first map throws, so that its reader and writer are closed and what they hold reaches the store. */
    public static final String MAP_AFTER = "sales.crash.map.after";

    /** The first reducer's JVM halts, so that nothing is closed or cleaned up. */
    public static final String REDUCE_AFTER = "sales.crash.reduce.after";

    /** The second map waits until it is killed. */
    public static final String HANG_AFTER = "sales.crash.hang.after";

    private final String kind;
    private long stepsLeft;

    Crash(Configuration conf) {
        TaskAttemptID attempt = TaskAttemptID.forName(conf.get(MRJobConfig.TASK_ATTEMPT_ID));
        boolean isMap = attempt.getTaskType() == TaskType.MAP;
        int task = attempt.getTaskID().getId();
        kind = !isMap ? REDUCE_AFTER : task == 0 ? MAP_AFTER : HANG_AFTER;
        boolean isTarget = attempt.getId() == 0 && task == (kind.equals(HANG_AFTER) ? 1 : 0);
        stepsLeft = isTarget ? conf.getLong(kind, Long.MAX_VALUE) : Long.MAX_VALUE;
    }

    void step() {
        if (stepsLeft-- > 0) {
            return;
        }
        switch (kind) {
            case HANG_AFTER -> new Semaphore(0).acquireUninterruptibly();
            case REDUCE_AFTER -> Runtime.getRuntime().halt(1);
            default -> throw new IllegalStateException("The planned crash");
        }
    }
}
