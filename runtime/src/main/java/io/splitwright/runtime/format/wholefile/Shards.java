package io.splitwright.runtime.format.wholefile;

import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.compression.ArchiveLibrary;
import io.splitwright.runtime.format.compression.Codecs;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Packs files into tar files, and starts another once one has its size. */
public final class Shards implements Folder, Closeable {
    /** Turns shards on, and gives their size before compression. */
    public static final Setting<Long> SIZE = Setting.ofSize("splitwright.output.shard.size");

    private static final int BLOCK = 512;

    /** Creates a shard, given the end of its name. */
    public interface Maker {
        OutputStream create(String ending) throws IOException;
    }

    private final ArchiveLibrary library;
    private final long size;
    private final Maker maker;
    private final Set<String> paths = new HashSet<>();
    private ArchiveLibrary.@Nullable Writer shard;
    private long filled;
    private int count;

    public Shards(Codecs codecs, long size, Maker maker) throws IOException {
        this.library = codecs.library("a tar file is to be written");
        this.size = size;
        this.maker = maker;
    }

    @Override
    public void write(String path, byte[] bytes) throws IOException {
        add(path, bytes.length, new ByteArrayInputStream(bytes));
    }

    /** A member's size comes before its data, so that waits in a temporary file. */
    @Override
    public void write(String path, Body body) throws IOException {
        Path copy = Files.createTempFile("splitwright-", ".tmp");
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                body.writeTo(out);
            }
            try (InputStream in = Files.newInputStream(copy)) {
                add(path, Files.size(copy), in);
            }
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    private void add(String path, long length, InputStream content) throws IOException {
        String objection = Folder.objection(path);
        if (objection != null || !paths.add(path)) {
            throw new IOException("Cannot write \"" + path + "\": "
                    + Objects.requireNonNullElse(objection, "two records have that path. Give each its own") + ".");
        }
        long stored = BLOCK + (length + BLOCK - 1) / BLOCK * BLOCK;
        if (stored > size - filled) {
            close();
        }
        current().add(path, length, content);
        filled += stored;
    }

    /** Starts a shard if none is open, so that there is one even without files. */
    public ArchiveLibrary.Writer current() throws IOException {
        if (shard == null) {
            shard = library.writeTar(
                    new BufferedOutputStream(maker.create(String.format(Locale.ROOT, "-%05d.tar", count++)), 64 << 10));
        }
        return shard;
    }

    /** Ends the current shard. */
    @Override
    public void close() throws IOException {
        ArchiveLibrary.Writer last = shard;
        shard = null;
        filled = 0;
        if (last != null) {
            last.close();
        }
    }
}
