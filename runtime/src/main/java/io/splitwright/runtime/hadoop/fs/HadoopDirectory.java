package io.splitwright.runtime.hadoop.fs;

import static org.apache.hadoop.fs.CommonConfigurationKeysPublic.IO_FILE_BUFFER_SIZE_DEFAULT;
import static org.apache.hadoop.fs.CommonConfigurationKeysPublic.IO_FILE_BUFFER_SIZE_KEY;

import io.splitwright.runtime.format.store.Directory;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathIsNotEmptyDirectoryException;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A directory of any Hadoop file system. */
public record HadoopDirectory(
        FileSystem fs, Path root, @Nullable FsPermission umask) implements Directory {
    @Override
    public boolean isLocal() {
        return false;
    }

    @Override
    public OutputStream create(String name) throws IOException {
        try {
            return umask == null ? fs.create(resolve(name), false) : create(resolve(name), umask);
        } catch (IllegalArgumentException e) {
            throw new IOException("The file system " + fs.getUri() + " forbids this name: " + e.getMessage(), e);
        }
    }

    private OutputStream create(Path file, FsPermission mask) throws IOException {
        makeDirectory(file.getParent(), mask);
        FsPermission mode = FsPermission.getFileDefault().applyUMask(mask);
        int bufferSize = fs.getConf().getInt(IO_FILE_BUFFER_SIZE_KEY, IO_FILE_BUFFER_SIZE_DEFAULT);
        OutputStream out = fs.create(
                file, mode, false, bufferSize, fs.getDefaultReplication(file), fs.getDefaultBlockSize(file), null);
        try {
            widen(file, mode);
        } catch (IOException e) {
            IOUtils.closeStream(out);
            throw e;
        }
        return out;
    }

    private void makeDirectory(Path directory, FsPermission mask) throws IOException {
        // A directory that the user has made keeps its permissions.
        if (fs.exists(directory)) {
            return;
        }
        if (directory.equals(root)) {
            fs.mkdirs(root.getParent());
        } else {
            makeDirectory(directory.getParent(), mask);
        }
        FsPermission mode = FsPermission.getDirDefault().applyUMask(mask);
        if (!fs.mkdirs(directory, mode)) {
            throw new IOException("Cannot create the directory " + directory);
        }
        widen(directory, mode);
    }

    /** The file system has applied Hadoop's umask on top of ours. */
    private void widen(Path created, FsPermission mode) throws IOException {
        if (!mode.applyUMask(FsPermission.getUMask(fs.getConf())).equals(mode)) {
            fs.setPermission(created, mode);
        }
    }

    @Override
    public InputStream open(String name) throws IOException {
        return fs.open(resolve(name));
    }

    @Override
    public void makeDirectories(String name) throws IOException {
        if (umask != null) {
            makeDirectory(resolve(name), umask);
        } else if (!fs.mkdirs(resolve(name))) {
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

    @Override
    public void deleteIfEmpty(String name) throws IOException {
        try {
            if (kind(name) == Kind.DIRECTORY && list(name).isEmpty()) {
                fs.delete(resolve(name), false);
            }
        } catch (PathIsNotEmptyDirectoryException e) {
            // Something has just been put there.
        } catch (IOException e) {
            // Not every file system has an exception of its own for that.
            if (list(name).isEmpty()) {
                throw e;
            }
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
