package io.splitwright.runtime.format.store;

import java.io.IOException;
import java.util.List;

/**
 * What a listing says of one name.
 *
 * @param location the qualified path, as Hadoop writes it
 * @param identity the location with every link resolved
 * @param link whether the last name in the location is a link
 */
public record Entry(
        String location,
        String identity,
        Kind kind,
        boolean link,
        long length,
        long modifiedAt,
        long blockSize,
        List<Block> blocks) {
    public enum Kind {
        FILE,
        DIRECTORY,
        /** A pipe, a socket or a device. */
        SPECIAL,
        BROKEN_LINK,
        /** Its name has bytes that no text stands for, so a task could not open it. */
        UNSPELLABLE
    }

    public record Block(long offset, Placement placement) {}

    public static Entry withoutContent(String location, String identity, Kind kind, boolean link) {
        return new Entry(location, identity, kind, link, 0, 0, 0, List.of());
    }

    public static String child(String directory, String name) {
        return directory.endsWith("/") ? directory.concat(name) : directory + "/" + name;
    }

    public String name() {
        return location.substring(location.lastIndexOf('/') + 1);
    }

    public static IOException unspellable(String location) {
        return new IOException("The name of " + location + " is not valid UTF-8, so it cannot be a path. Rename it.");
    }

    /** The location of the directory that holds it, with a slash at its end. */
    public String parent() {
        return location.substring(0, location.lastIndexOf('/') + 1);
    }
}
