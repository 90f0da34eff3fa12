package io.splitwright.runtime.output;

import io.splitwright.runtime.directory.Directory;
import io.splitwright.runtime.directory.Directory.Kind;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.util.Progressable;

/**
 * Moves one committed task's files into the output.
 *
 * @param task the directory that holds them, below the output
 * @param replaces whether a file that is in the way gives way, rather than failing the job
 */
record TaskMerge(Directory output, String task, boolean replaces, IoThreads threads, JobContext job) {
    void directory(String directory) throws IOException {
        Queue<String> shared = new ConcurrentLinkedQueue<>();
        Queue<Future<?>> running = new ArrayDeque<>();
        for (String entry : output.list(directory.isEmpty() ? task : task + "/" + directory)) {
            String name = Directory.join(directory, entry);
            if (output.isLocal()) {
                move(name, shared);
            } else {
                if (running.size() == threads.width()) {
                    IoThreads.await(running.remove());
                }
                running.add(threads.submit(() -> {
                    move(name, shared);
                    return name;
                }));
            }
            if (job instanceof Progressable progress) {
                progress.progress();
            }
        }
        for (Future<?> move : running) {
            IoThreads.await(move);
        }
        for (String name : shared) {
            directory(name);
        }
    }

    /** Moves a file or a whole directory, or adds a directory that the output has already to {@code shared}. */
    private void move(String name, Queue<String> shared) throws IOException {
        String source = task + "/" + name;
        Kind present = output.kind(name);
        if (present == Kind.DIRECTORY && output.kind(source) == Kind.DIRECTORY) {
            shared.add(name);
            return;
        }
        if (present != Kind.ABSENT) {
            if (!replaces) {
                throw new IOException("Two tasks write \"" + name + "\" in " + output + ". Give each its own path.");
            }
            output.delete(name);
        }
        try {
            output.move(source, name);
        } catch (IOException e) {
            throw new IOException("Cannot move \"" + name + "\" into " + output + ": " + e, e);
        }
    }
}
