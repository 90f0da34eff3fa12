package io.splitwright.runtime.hadoop.plan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;

/** Keeps {@code mapreduce.map.input.file}, with its start and length, as Hadoop does only in its older API. */
public final class InputFileSetting {
    /** Also the end of the setting's present name. */
    private static final String OLD_NAME = "map.input.file";

    private InputFileSetting() {}

    /** Only a map task has settings of its own: those of Spark share theirs. */
    public static void set(TaskAttemptContext task, Piece piece) {
        if (task instanceof MapContext) {
            Configuration conf = task.getConfiguration();
            conf.set(MRJobConfig.MAP_INPUT_FILE, piece.location());
            conf.setLong(MRJobConfig.MAP_INPUT_START, piece.start());
            conf.setLong(MRJobConfig.MAP_INPUT_PATH, piece.length());
        }
    }

    /**
     * Whether a mapper of the job seems to ask once, for its whole split: it has a {@code setup}, and spells the name. One
     * that does so unnoticed finds none for a packed split, and never a wrong one.
     */
    static boolean isReadInSetup(Configuration conf) throws IOException {
        List<String> mappers = new ArrayList<>(
                conf.getPropsWithPrefix("mapreduce.chain.mapper.mapper.class.").values());
        mappers.add(conf.getTrimmed(MRJobConfig.MAP_CLASS_ATTR, Object.class.getName()));
        conf.getStringCollection(MultipleInputs.DIR_MAPPERS)
                .forEach(pair -> mappers.add(pair.substring(pair.lastIndexOf(';') + 1)));
        for (String name : mappers) {
            for (Class<?> type = conf.getClassByNameOrNull(name); type != null; type = type.getSuperclass()) {
                if (spellsName(type)
                        && Stream.of(type.getDeclaredMethods())
                                .anyMatch(method -> method.getName().equals("setup"))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean spellsName(Class<?> type) throws IOException {
        try (InputStream code = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return code != null && new String(code.readAllBytes(), ISO_8859_1).contains(OLD_NAME);
        }
    }
}
