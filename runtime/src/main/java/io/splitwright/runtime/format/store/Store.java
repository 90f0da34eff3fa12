package io.splitwright.runtime.format.store;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One file system: the local disk through the JDK, or any of Hadoop's. A file is named by its <i>location</i>: its
 * qualified path as Hadoop writes it. Names are taken as they are, never as globs or URIs.
 */
public interface Store extends InputStorage.Opener {
    /** Whether calls go straight to a local disk: they are quick, and Hadoop's statistics do not see them. */
    boolean isLocal();

    @Override
    Optional<Entry> find(String location) throws IOException;

    /** The directory's entries, in any order, in a list that the caller may change. */
    List<Entry> list(Entry directory) throws IOException;

    /** As {@link #list}, by location, and also for all directories below if the store can list them in one go. */
    default Map<String, List<Entry>> listTree(Entry directory) throws IOException {
        return Map.of(directory.location(), list(directory));
    }

    /**
     * A directory to write in.
     *
     * @param umask in place of the store's own, for the directory and all that is made in it, but not its parents
     */
    Directory directory(String location, OptionalInt umask);
}
