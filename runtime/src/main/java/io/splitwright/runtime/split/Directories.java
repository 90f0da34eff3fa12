package io.splitwright.runtime.split;

import io.splitwright.runtime.storage.LocalDisk;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.FileSystem;

/** The two questions that listing asks of a file system. Names are taken as they are, never as globs or URIs. */
interface Directories {
    static Directories of(FileSystem fs) {
        return LocalDisk.isPlain(fs) ? new LocalDirectories(fs) : new HadoopDirectories(fs);
    }

    Optional<Entry> find(String location) throws IOException;

    /** The directory's entries, in any order, in a list that the caller may change. */
    List<Entry> list(Entry directory) throws IOException;
}
