package io.splitwright.runtime.split;

import java.util.List;

/**
 * What a listing says of one name.
 *
 * @param location the qualified path, as Hadoop writes it
 * @param identity the location with every link resolved
 * @param link whether the last name in the location is a link
 */
record Entry(
        String location,
        String identity,
        Kind kind,
        boolean link,
        long length,
        long modifiedAt,
        long blockSize,
        List<Block> blocks) {
    enum Kind {
        FILE,
        DIRECTORY,
        /** A pipe, a socket or a device. */
        SPECIAL,
        BROKEN_LINK,
        /** Its name has bytes that no text stands for, so a task could not open it. */
        UNSPELLABLE
    }

    record Block(long offset, Placement placement) {}

    static Entry withoutContent(String location, String identity, Kind kind, boolean link) {
        return new Entry(location, identity, kind, link, 0, 0, 0, List.of());
    }

    static String child(String directory, String name) {
        return directory.endsWith("/") ? directory.concat(name) : directory + "/" + name;
    }

    String name() {
        return location.substring(location.lastIndexOf('/') + 1);
    }
}
