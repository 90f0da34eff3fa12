package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.format.store.Directory;
import java.io.IOException;
import java.io.OutputStream;

/** Replaces a file so that, after a crash and {@link #finishIn}, it is either the old one or the new. */
final class Replacement {
    private static final String START = ".new-";

    private Replacement() {}

    static void write(Directory output, String folder, String name, byte[] bytes) throws IOException {
        String draft = folder + "/" + START + name;
        if (!output.has(folder + "/" + name)) {
            output.create(folder + "/" + name).close(); // A draft is whole only once the old file is gone.
        }
        try (OutputStream out = output.create(draft)) {
            out.write(bytes);
        }
        output.delete(folder + "/" + name);
        output.move(draft, folder + "/" + name);
    }

    static void finishIn(Directory output, String folder) throws IOException {
        for (String name : output.list(folder)) {
            if (name.startsWith(START)
                    && !output.moveIfFree(folder + "/" + name, folder + "/" + name.substring(START.length()))) {
                output.delete(folder + "/" + name);
            }
        }
    }
}
