package io.splitwright.runtime.hadoop.plan;

import io.splitwright.runtime.format.store.Entry;
import io.splitwright.runtime.format.store.Store;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps what a flat listing has shown of deeper directories, until a walk comes to them. Thread-safe. */
final class Trees {
    private final Map<String, List<Entry>> unvisited = new ConcurrentHashMap<>();

    /** {@code goesDeep} says that the caller is likely to want all that lies below. */
    List<Entry> list(Store store, Entry directory, boolean goesDeep) throws IOException {
        List<Entry> known = unvisited.remove(directory.location());
        if (known != null || !goesDeep) {
            return known != null ? known : store.list(directory);
        }
        Map<String, List<Entry>> tree = new HashMap<>(store.listTree(directory));
        List<Entry> entries = Objects.requireNonNull(tree.remove(directory.location()));
        unvisited.putAll(tree);
        return entries;
    }

    boolean knows(Entry directory) {
        return unvisited.containsKey(directory.location());
    }
}
