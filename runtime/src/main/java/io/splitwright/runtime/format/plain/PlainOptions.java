package io.splitwright.runtime.format.plain;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.SkippedRecord;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The optional arguments of one reading or writing.
 *
 * @param handler takes each bad record, if they are skipped
 */
public record PlainOptions(
        Map<String, String> values, @Nullable Consumer<? super SkippedRecord> handler, Map<Enum<?>, Long> counts) {
    public static PlainOptions defaults() {
        return new PlainOptions(Map.of(), null, new HashMap<>());
    }

    public PlainOptions withSetting(String name, String value) {
        Map<String, String> more = new HashMap<>(values);
        more.put(name, value);
        return new PlainOptions(more, handler, counts);
    }

    public PlainOptions withHandler(Consumer<? super SkippedRecord> taker) {
        return new PlainOptions(values, taker, counts);
    }

    public PlainOptions withCounts(Map<Enum<?>, Long> target) {
        return new PlainOptions(values, handler, target);
    }

    Settings settings() {
        return Settings.of(values);
    }

    void count(Enum<?> what, long amount) {
        synchronized (counts) {
            counts.merge(what, amount, Long::sum);
        }
    }
}
