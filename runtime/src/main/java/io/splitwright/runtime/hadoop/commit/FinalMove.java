package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.Directory.Kind;
import io.splitwright.runtime.hadoop.fs.IoThreads;
import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.util.Progressable;

/**
 * Moves the committed tasks' files into the output, one level of directories after the other. A directory that the
 * output lacks is moved whole. Moves to different names overlap; those to one name never do.
 */
final class FinalMove {
    private final Directory output;
    private final IoThreads threads;
    private final JobContext job;
    private final boolean replaces;
    private final Map<String, Future<?>> underWay = new LinkedHashMap<>();
    private final Queue<Source> nextLevel = new ConcurrentLinkedQueue<>();

    /** A task's file or directory, where it is and where it goes. */
    private record Source(String path, String name) {
        Source child(String entry) {
            return new Source(path + "/" + entry, Directory.join(name, entry));
        }
    }

    FinalMove(Directory output, IoThreads threads, JobContext job) throws IOException {
        this.output = output;
        this.threads = threads;
        this.job = job;
        // Only an engine that skips the check for an existing output gets here with older files, and means to replace.
        replaces = OutputNames.holdsData(output.list(""));
    }

    void run(List<String> taskDirectories) throws IOException {
        taskDirectories.forEach(task -> nextLevel.add(new Source(task, "")));
        while (!nextLevel.isEmpty()) {
            List<Source> level = List.copyOf(nextLevel);
            nextLevel.clear();
            threads.inOrder(level, directory -> output.list(directory.path()), (directory, entries) -> {
                for (String entry : entries) {
                    start(directory.child(entry));
                }
            });
            while (!underWay.isEmpty()) {
                awaitOldest();
            }
        }
    }

    private void start(Source source) throws IOException {
        while (underWay.size() >= threads.width() || underWay.containsKey(source.name())) {
            awaitOldest();
        }
        underWay.put(source.name(), threads.submit(() -> {
            move(source);
            return source;
        }));
        if (job instanceof Progressable progress) {
            progress.progress();
        }
    }

    private void awaitOldest() throws IOException {
        Iterator<Future<?>> moves = underWay.values().iterator();
        IoThreads.await(moves.next());
        moves.remove();
    }

    private void move(Source source) throws IOException {
        String name = source.name();
        try {
            if (output.moveIfFree(source.path(), name)) {
                return;
            }
        } catch (IOException e) {
            throw new IOException("Cannot move \"" + name + "\" into " + output + ": " + e, e);
        }
        if (output.kind(name) == Kind.DIRECTORY && output.kind(source.path()) == Kind.DIRECTORY) {
            nextLevel.add(source);
        } else if (replaces) {
            output.delete(name);
            output.move(source.path(), name);
        } else {
            throw new IOException("Two tasks write \"" + name + "\" in " + output + ". Give each its own path.");
        }
    }
}
