package io.splitwright.runtime.format.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Chooses the folder that a record is written in.
 *
 * @param <T> the record type
 */
public interface FolderChoice<T> {
    /** A relative path, which may be empty. An exception refuses the record. */
    String folderOf(T record);

    /** The path of a whole file. One that was read from partitions has such folders already, which the record's replace. */
    default String pathOf(T record, String path) {
        String folder = folderOf(record);
        List<String> chosen = List.of(folder.split("/", -1));
        List<String> keys = chosen.stream().map(Partitions::keyOf).toList();
        List<String> parts = List.of(path.split("/", -1));
        Map<Boolean, List<String>> folders = parts.subList(0, parts.size() - 1).stream()
                .collect(Collectors.partitioningBy(part -> keys.contains(Partitions.keyOf(part))));
        if (chosen.equals(folders.get(true))) {
            return path;
        }
        List<String> others = new ArrayList<>(folders.get(false));
        others.add(parts.get(parts.size() - 1));
        return folder + "/" + String.join("/", others);
    }
}
