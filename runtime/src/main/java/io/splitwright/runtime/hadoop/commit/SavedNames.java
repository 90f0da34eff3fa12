package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.hadoop.fs.IoThreads;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** The paths in saved {@link NameList}s. Only the lists that are being fetched are in memory. */
record SavedNames(Directory directory, List<SavedList> lists, IoThreads threads) implements PathNames {
    record SavedList(String file, String writer) {}

    @Override
    public void forEach(Visitor visitor) throws IOException {
        threads.inOrder(lists, this::fetch, (list, bytes) -> {
            try {
                NameList.walk(new ByteArrayInputStream(bytes), list.writer(), visitor);
            } catch (EOFException e) {
                throw new IOException("The list of output files " + directory + "/" + list.file() + " is cut short", e);
            }
        });
    }

    private byte[] fetch(SavedList list) throws IOException {
        try (InputStream in = directory.open(list.file())) {
            return in.readAllBytes();
        }
    }
}
