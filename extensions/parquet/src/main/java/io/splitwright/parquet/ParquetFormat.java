package io.splitwright.parquet;

import io.splitwright.runtime.FileOption;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.partition.FolderChoice;
import io.splitwright.runtime.format.plain.PlainOutput;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.sink.PartLayout;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.parquet.column.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * Writes the records of any schema as Parquet. It is immutable, so each thread may write files of its own with it: by
 * {@link #write}, or to a stream through {@link #newEncoding}.
 *
 * @param <T> the record type
 */
public final class ParquetFormat<T> implements PartLayout<T> {
    /** The {@code @Partition} components of a record, or of one record of a sealed interface. */
    private record Partitioned<P>(Class<P> type, Function<Settings, FolderChoice<P>> choices, List<String> components) {
        Function<Object, String> newChoice(Settings settings) {
            FolderChoice<P> choice = choices.apply(settings);
            return record -> type.isInstance(record) ? choice.folderOf(type.cast(record)) : "";
        }

        Stream<String> columnsIn(RecordSchema<?> schema) {
            String variant = schema.fields().stream()
                    .filter(field -> field.type() instanceof RecordSchema<?> held && held.type() == type)
                    .map(field -> field.name() + ".")
                    .findFirst()
                    .orElse("");
            return components.stream().map(component -> variant + component);
        }
    }

    private final RecordSchema<T> schema;
    private final PageCodec codec;
    private final List<Partitioned<?>> partitioned;

    private ParquetFormat(RecordSchema<T> schema, PageCodec codec, List<Partitioned<?>> partitioned) {
        this.schema = schema;
        this.codec = codec;
        this.partitioned = partitioned;
    }

    /** A column for each component, compressed with Snappy. A record's schema is {@code XFiles.FORMAT.schema()}. */
    public static <T> ParquetFormat<T> of(RecordSchema<T> schema) {
        return new ParquetFormat<>(schema, PageCodec.SNAPPY, List.of());
    }

    /** With {@code snappy}, {@code zstd}, {@code gzip} or {@code none}, unless a setting names another. */
    public ParquetFormat<T> compressed(String codec) {
        return new ParquetFormat<>(schema, PageCodec.named(codec), partitioned);
    }

    /** For generated code: these components choose the folder of a record of that type, and are no columns. */
    public <P extends T> ParquetFormat<T> partitioned(
            Class<P> type, Function<Settings, FolderChoice<P>> choices, String... components) {
        Partitioned<P> more = new Partitioned<>(type, choices, List.of(components));
        return new ParquetFormat<>(
                schema,
                codec,
                Stream.concat(partitioned.stream(), Stream.of(more)).toList());
    }

    /** The record's components. */
    public RecordSchema<T> schema() {
        return schema;
    }

    /** Writes a file, which appears whole, in place of any earlier one, or not at all. Partitions go in a new folder. */
    public void write(Path path, Iterable<? extends T> records, FileOption... options) throws IOException {
        write(path, StreamSupport.stream(records.spliterator(), false), options);
    }

    /** The same for a stream, which is taken in order on this thread. */
    public void write(Path path, Stream<? extends T> records, FileOption... options) throws IOException {
        new PlainOutput<T>(FileOption.merge(options)).writeParts(this, path, records);
    }

    @Override
    public String extension() {
        return ".parquet";
    }

    @Override
    public boolean compressesItself() {
        return true;
    }

    @Override
    public Encoding<T> newEncoding(Settings settings) {
        return encoding(settings);
    }

    /** For engines: a file that takes values with no record between. */
    public ProjectedFile openProjected(Settings settings, OutputStream file) throws IOException {
        return encoding(settings).openProjected(file);
    }

    private ParquetEncoding<T> encoding(Settings settings) {
        Set<String> inFolders =
                partitioned.stream().flatMap(each -> each.columnsIn(schema)).collect(Collectors.toSet());
        return new ParquetEncoding<>(schema, inFolders, newChoice(settings), codec.under(settings), settings);
    }

    private @Nullable FolderChoice<T> newChoice(Settings settings) {
        return partitioned.stream()
                .map(each -> each.newChoice(settings))
                .reduce((one, other) -> record -> one.apply(record) + other.apply(record))
                .<FolderChoice<T>>map(choice -> choice::apply)
                .orElse(null);
    }
}
