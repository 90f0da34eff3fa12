package io.splitwright.runtime.directory;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** A directory of any Hadoop file system. */
record HadoopDirectory(FileSystem fs, Path root) implements Directory {
    @Override
    public boolean isLocal() {
        return false;
    }

    @Override
    public OutputStream create(String name) throws IOException {
        try {
            return fs.create(resolve(name), false);
        } catch (IllegalArgumentException e) {
            throw new IOException("The file system " + fs.getUri() + " forbids this name: " + e.getMessage(), e);
        }
    }

    @Override
    public InputStream open(String name) throws IOException {
        return fs.open(resolve(name));
    }

    @Override
    public void makeDirectories(String name) throws IOException {
        if (!fs.mkdirs(resolve(name))) {
            throw new IOException("Cannot create the directory " + resolve(name));
        }
    }

    @Override
    public Kind kind(String name) throws IOException {
        try {
            return fs.getFileStatus(resolve(name)).isDirectory() ? Kind.DIRECTORY : Kind.FILE;
        } catch (FileNotFoundException e) {
            return Kind.ABSENT;
        }
    }

    @Override
    public List<String> list(String name) throws IOException {
        try {
            return Stream.of(fs.listStatus(resolve(name)))
                    .map(entry -> entry.getPath().getName())
                    .toList();
        } catch (FileNotFoundException e) {
            return List.of();
        }
    }

    @Override
    public void move(String from, String to) throws IOException {
        if (!fs.rename(resolve(from), resolve(to))) {
            throw new IOException("Cannot rename " + resolve(from) + " to " + resolve(to));
        }
    }

    @Override
    public boolean moveIfFree(String from, String to) throws IOException {
        // A rename onto a directory would succeed, by moving into it.
        boolean free = kind(to) == Kind.ABSENT;
        if (free) {
            move(from, to);
        }
        return free;
    }

    @Override
    public void delete(String name) throws IOException {
        Path path = resolve(name);
        if (!fs.delete(path, true) && fs.exists(path)) {
            throw new IOException("Cannot delete " + path);
        }
    }

    /** Not {@code new Path(root, name)}, which takes what stands before a colon for a scheme. */
    private Path resolve(String name) {
        return name.isEmpty() ? root : new Path(root, new Path(null, null, name));
    }

    @Override
    public String toString() {
        return root.toString();
    }
}
