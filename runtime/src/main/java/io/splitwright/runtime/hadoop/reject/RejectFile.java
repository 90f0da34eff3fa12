package io.splitwright.runtime.hadoop.reject;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.store.Directory;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskID;

/** Where one reader's or reducer's lines go, such that only one attempt's lines remain however often it runs. */
sealed interface RejectFile {
    String EXTENSION = ".jsonl";

    OutputStream create() throws IOException;

    /** Called once the stream is closed, with all of its {@code lines} written. */
    void publish(long lines) throws IOException;

    /** Called when the stream failed. */
    void discard() throws IOException;

    static RejectFile committed(Directory directory, TaskAttemptContext context, String scope) {
        TaskID task = context.getTaskAttemptID().getTaskID();
        char type = TaskID.getRepresentingCharacter(task.getTaskType());
        String name = String.format(Locale.ROOT, "%c-%05d-%s", type, task.getId(), digest(scope));
        return new Committed(directory, name + EXTENSION);
    }

    static RejectFile standalone(Directory directory, TaskAttemptContext context, String scope) {
        // Two tasks have one scope where two map steps read the same file.
        String prefix = context.getJobID() + "-"
                + digest(scope + " " + context.getTaskAttemptID().getTaskID().getId()) + "-";
        return new Standalone(directory, prefix, "." + prefix + UUID.randomUUID() + ".tmp");
    }

    static String digest(String scope) {
        return UUID.nameUUIDFromBytes(scope.getBytes(UTF_8)).toString().replace("-", "");
    }

    /** A file below the attempt's work directory. The committer picks the attempt. */
    record Committed(Directory directory, String name) implements RejectFile {
        @Override
        public OutputStream create() throws IOException {
            return directory.create(name);
        }

        @Override
        public void publish(long lines) {}

        @Override
        public void discard() throws IOException {
            directory.delete(name);
        }
    }

    /**
     * A file in a directory that no committer looks after. An attempt that stops early has a beginning of the lines of
     * one that finishes, so the file with the most lines is the one to keep. The count is in the name, and each attempt
     * publishes before it looks: of two that race, at least one sees both files.
     */
    record Standalone(Directory directory, String prefix, String draft) implements RejectFile {
        @Override
        public OutputStream create() throws IOException {
            return directory.create(draft);
        }

        @Override
        public void publish(long lines) throws IOException {
            try {
                directory.move(draft, name(lines));
            } catch (IOException e) {
                if (mostLines(published()) < lines) {
                    throw e;
                }
                discard();
            }
            List<Long> published = published();
            long most = mostLines(published);
            for (long count : published) {
                if (count < most) {
                    directory.delete(name(count));
                }
            }
        }

        @Override
        public void discard() throws IOException {
            directory.delete(draft);
        }

        private String name(long lines) {
            return prefix + lines + EXTENSION;
        }

        private List<Long> published() throws IOException {
            return directory.list("").stream()
                    .filter(name -> name.startsWith(prefix) && name.endsWith(EXTENSION))
                    .map(name -> Long.parseLong(name, prefix.length(), name.length() - EXTENSION.length(), 10))
                    .toList();
        }

        private static long mostLines(List<Long> counts) {
            return counts.stream().max(Comparator.naturalOrder()).orElse(0L);
        }
    }
}
