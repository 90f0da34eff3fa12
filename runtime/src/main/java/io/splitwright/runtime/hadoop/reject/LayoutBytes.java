package io.splitwright.runtime.hadoop.reject;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.layout.SplittableLayout;
import io.splitwright.runtime.format.sink.FileSink;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Gives single records as their layout would put them in a file.
 *
 * @param <T> the record type
 */
public final class LayoutBytes<T> {
    private final Class<T> type;
    private final SplittableLayout<T> layout;
    private final Settings settings;
    private final byte[] header;

    private LayoutBytes(Class<T> type, SplittableLayout<T> layout, Settings settings) {
        this.type = type;
        this.layout = layout;
        this.settings = settings;
        this.header = fileOf(List.of()).orElse(new byte[0]);
    }

    /** None for a type without a layout, or whose records are whole files. */
    public static <T> Optional<LayoutBytes<?>> of(Class<T> type, Settings settings) {
        return RecordFormat.of(type)
                .map(RecordFormat::layout)
                .filter(SplittableLayout.class::isInstance)
                .map(layout -> new LayoutBytes<>(type, SplittableLayout.of(layout), settings));
    }

    /** None if the layout refuses the record. A header stays only if it depends on the record. */
    public Optional<byte[]> encode(Object record) {
        return fileOf(List.of(type.cast(record)))
                .map(file -> Arrays.mismatch(file, header) == header.length
                        ? Arrays.copyOfRange(file, header.length, file.length)
                        : file);
    }

    private Optional<byte[]> fileOf(List<T> records) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (FileSink<T> sink = layout.newSink(settings)) {
            sink.open("a rejected record", file);
            for (T record : records) {
                sink.write(record);
            }
            sink.finish(false);
            return Optional.of(file.toByteArray());
        } catch (IOException | RuntimeException e) {
            return Optional.empty();
        }
    }
}
