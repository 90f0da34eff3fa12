package io.splitwright.runtime.hadoop.fs;

import io.splitwright.runtime.format.store.Directory;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** Takes a directory's changes through the {@link Gate}. */
record GatedDirectory(Directory inner) implements Directory {
    @Override
    public boolean isLocal() {
        return inner.isLocal();
    }

    @Override
    public OutputStream create(String name) throws IOException {
        return Gate.call(() -> inner.create(name));
    }

    @Override
    public InputStream open(String name) throws IOException {
        return inner.open(name);
    }

    @Override
    public void makeDirectories(String name) throws IOException {
        Gate.pass(() -> inner.makeDirectories(name));
    }

    @Override
    public Kind kind(String name) throws IOException {
        return inner.kind(name);
    }

    @Override
    public List<String> list(String name) throws IOException {
        return inner.list(name);
    }

    @Override
    public void move(String from, String to) throws IOException {
        Gate.pass(() -> inner.move(from, to));
    }

    @Override
    public boolean moveIfFree(String from, String to) throws IOException {
        return Gate.call(() -> inner.moveIfFree(from, to));
    }

    @Override
    public void delete(String name) throws IOException {
        Gate.pass(() -> inner.delete(name));
    }

    @Override
    public void deleteIfEmpty(String name) throws IOException {
        Gate.pass(() -> inner.deleteIfEmpty(name));
    }

    @Override
    public String toString() {
        return inner.toString();
    }
}
