package io.splitwright.runtime.format.wholefile;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Where an engine puts files that records name. */
public interface Folder {
    /** Writes a file's bytes to a stream, and may close it. */
    interface Body {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Writes a file of any size before this returns. */
    void write(String path, Body body) throws IOException;

    /** Writes a file, perhaps after this returns. The caller may reuse the array. */
    default void write(String path, byte[] bytes) throws IOException {
        write(path, out -> out.write(bytes));
    }

    /** Says why a path is no relative one that any folder could hold, or gives null. */
    static @Nullable String objection(String path) {
        if (path.isEmpty()) {
            return "the path is empty";
        }
        if (path.startsWith("/")) {
            return "the path must be relative to the output directory";
        }
        if (File.separatorChar != '/' && path.indexOf(File.separatorChar) >= 0) {
            return "only / may separate the parts of a path";
        }
        for (int i = 0; i < path.length(); ) {
            int c = path.codePointAt(i);
            if (c == 0 || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)) {
                return String.format(Locale.ROOT, "no file name can hold U+%04X", c);
            }
            i += Character.charCount(c);
        }
        for (String part : path.split("/", -1)) {
            if (part.isEmpty() || part.equals(".") || part.equals("..")) {
                return "no part of a path may be empty, \".\" or \"..\"";
            }
        }
        return null;
    }
}
