package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.hadoop.fs.Gate;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.util.ShutdownHookManager;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Cleans up after a job on the local runner if its JVM is stopped, as by Ctrl-C. On a cluster, the master does. */
final class ExitCleanUp {
    private static final Logger LOG = LoggerFactory.getLogger(ExitCleanUp.class);
    private static final int BEFORE_FILE_SYSTEMS_CLOSE = FileSystem.SHUTDOWN_HOOK_PRIORITY + 10;
    private static final int PATIENCE_MINUTES = 10;

    private Runnable hook = () -> {};

    void arm(JobContext job, Gate.Change cleanUp) {
        JobID id = job.getJobID();
        if (id == null || !id.getJtIdentifier().startsWith("local")) {
            return;
        }
        hook = () -> {
            try {
                Gate.shutAnd(cleanUp);
            } catch (IOException e) {
                LOG.warn("Files of the stopped job {} remain", id, e);
            }
        };
        ShutdownHookManager.get().addShutdownHook(hook, BEFORE_FILE_SYSTEMS_CLOSE, PATIENCE_MINUTES, TimeUnit.MINUTES);
    }

    void disarm() {
        try {
            ShutdownHookManager.get().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            LOG.debug("The JVM is shutting down, and the hook will find the job ended", e);
        }
    }
}
