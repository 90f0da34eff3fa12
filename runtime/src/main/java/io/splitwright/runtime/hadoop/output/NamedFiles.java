package io.splitwright.runtime.hadoop.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.wholefile.Folder;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** The files of one record writer whose records each name their own. For one thread at a time. */
public final class NamedFiles implements Folder {
    private static final String KEPT = "splitwright.job.output.kept";

    private final Set<String> kept;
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
        kept = conf.getStringCollection(KEPT).stream()
                .map(name -> URLDecoder.decode(name, UTF_8))
                .collect(Collectors.toSet());
    }

    /** Names results that the output holds already, and that the job is not to write again. */
    public static void keep(Collection<String> names, Configuration conf) {
        conf.set(
                KEPT, names.stream().map(name -> URLEncoder.encode(name, UTF_8)).collect(Collectors.joining(",")));
    }

    @Override
    public void write(String path, byte[] bytes) throws IOException {
        if (files.isLocal() || !behind.fits(bytes)) {
            write(path, out -> out.write(bytes));
        } else if (!kept.contains(prefix + path)) {
            behind.add(claim(path), bytes);
        }
    }

    @Override
    public void write(String path, Body body) throws IOException {
        if (kept.contains(prefix + path)) {
            return;
        }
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
