package io.splitwright.runtime;

import io.splitwright.runtime.format.SettingNames;
import io.splitwright.runtime.format.plain.PlainOptions;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** An optional argument of a generated {@code XFiles.read} or {@code XFiles.write}. */
public final class FileOption {
    private final UnaryOperator<PlainOptions> change;

    private FileOption(UnaryOperator<PlainOptions> change) {
        this.change = change;
    }

    /** One of the {@code splitwright.*} settings, or one that a codec of yours reads. */
    public static FileOption setting(String name, String value) {
        SettingNames.check(name);
        return new FileOption(options -> options.withSetting(name, value));
    }

    /**
     * Skips bad records, whatever {@code @OnBadRecord} says, and gives each to {@code handler}, on one thread at a time.
     * The stream still fails at its end if their share is over {@code maxShare}.
     */
    public static FileOption onBadRecord(Consumer<? super SkippedRecord> handler) {
        return new FileOption(options -> options.withHandler(handler));
    }

    /** Adds to {@code counts} what is read, written and passed over, by {@link FormatCounter} and {@link PassedOver}. */
    public static FileOption counting(Map<Enum<?>, Long> counts) {
        return new FileOption(options -> options.withCounts(counts));
    }

    /** For the formats of extensions. */
    public static PlainOptions merge(FileOption... all) {
        PlainOptions options = PlainOptions.defaults();
        for (FileOption option : all) {
            options = option.change.apply(options);
        }
        return options;
    }
}
