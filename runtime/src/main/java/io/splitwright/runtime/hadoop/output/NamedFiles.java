package io.splitwright.runtime.hadoop.output;

import io.splitwright.runtime.format.wholefile.Folder;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collection;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** The files of one record writer whose records each name their own. For one thread at a time. */
public final class NamedFiles implements Folder {
    private final TaskFiles files;
    private final String prefix;
    private final Collection<String> otherOutputs;
    private final WriteBehind behind;
    private boolean closed;

    NamedFiles(TaskFiles files, String prefix, Configuration conf) {
        this.files = files;
        this.prefix = prefix;
        otherOutputs = OutputFolders.of(conf);
        behind = new WriteBehind(files, conf);
    }

    @Override
    public void write(String path, byte[] bytes) throws IOException {
        if (files.isLocal() || !behind.fits(bytes)) {
            write(path, out -> out.write(bytes));
        } else {
            behind.add(claim(path), bytes);
        }
    }

    @Override
    public void write(String path, Body body) throws IOException {
        behind.flush();
        String name = claim(path);
        files.attempt(name, () -> {
            try (OutputStream out = files.create(name)) {
                body.writeTo(out);
            }
        });
    }

    private String claim(String path) throws IOException {
        String objection = closed
                ? "the writer is closed"
                : prefix.isEmpty() ? OutputFolders.objection(path, otherOutputs) : Folder.objection(path);
        if (objection != null) {
            throw files.refusal(path, objection);
        }
        String name = prefix + path;
        files.claim(name);
        return name;
    }

    /** Waits for all files, counts them and declares them to the committer. Only the first call does anything. */
    public void close(TaskAttemptContext context) throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try (behind) {
            behind.flush();
        }
        files.finish(context);
    }
}
