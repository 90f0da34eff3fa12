package io.splitwright.archives;

import io.splitwright.runtime.format.compression.ArchiveLibrary;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.compress.archivers.ArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Writes a POSIX tar file. The same records give the same bytes. */
final class TarWriter implements ArchiveLibrary.Writer {
    /** The group of each member, by which a shard is known. */
    static final String GROUP = "splitwright-shard";

    private final ArchiveOutputStream<TarArchiveEntry> tar;

    TarWriter(OutputStream file) {
        TarArchiveOutputStream posix = new TarArchiveOutputStream(file, "UTF-8");
        posix.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
        posix.setBigNumberMode(TarArchiveOutputStream.BIGNUMBER_POSIX);
        posix.setAddPaxHeadersForNonAsciiNames(true);
        tar = posix;
    }

    @Override
    public void add(String name, long size, InputStream content) throws IOException {
        try {
            TarArchiveEntry entry = new TarArchiveEntry(name, true);
            entry.setSize(size);
            entry.setModTime(0);
            entry.setGroupName(GROUP);
            tar.putArchiveEntry(entry);
            content.transferTo(tar);
            tar.closeArchiveEntry();
        } catch (LinkageError e) {
            throw CommonsLibrary.missing(e);
        }
    }

    @Override
    public void close() throws IOException {
        tar.close();
    }
}
