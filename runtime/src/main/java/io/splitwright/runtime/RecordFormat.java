package io.splitwright.runtime;

import io.splitwright.runtime.format.layout.FileLayout;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.plain.PlainInput;
import io.splitwright.runtime.format.plain.PlainOutput;
import io.splitwright.runtime.format.scan.BadRecordPolicy;
import io.splitwright.runtime.format.schema.RecordSchema;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * All that an engine needs to read and write one record type. The processor generates one as {@code XFiles.FORMAT}. It
 * is immutable, and knows no engine.
 *
 * @param <T> the record type
 */
public final class RecordFormat<T> {
    private final Supplier<RecordSchema<T>> schema;
    private final FileLayout<T> layout;
    private final InputPolicy inputPolicy;
    private final BadRecordPolicy badRecordPolicy;

    /** For generated code. */
    public RecordFormat(
            Supplier<RecordSchema<T>> schema,
            FileLayout<T> layout,
            InputPolicy inputPolicy,
            BadRecordPolicy badRecordPolicy) {
        this.schema = schema;
        this.layout = layout;
        this.inputPolicy = layout.refine(inputPolicy);
        this.badRecordPolicy = badRecordPolicy;
    }

    /** The format of a record that is known only at run time; none if it has no layout. */
    @SuppressWarnings("unchecked") // Its schema has just named that type.
    public static <T> Optional<RecordFormat<T>> of(Class<T> type) {
        try {
            Class<?> files = Class.forName(type.getName().replace('$', '_') + "Files", true, type.getClassLoader());
            return files.getField("FORMAT").get(null) instanceof RecordFormat<?> format
                            && format.schema().type() == type
                    ? Optional.of((RecordFormat<T>) format)
                    : Optional.empty();
        } catch (ReflectiveOperationException e) {
            return Optional.empty();
        }
    }

    /**
     * The format of the record that a user has named, with a dot or a {@code $} before a nested one.
     *
     * @throws IllegalArgumentException if there is no such class, or it has no layout
     */
    public static RecordFormat<?> named(String className, ClassLoader loader) {
        Class<?> type = load(className.strip(), loader)
                .orElseThrow(() -> new IllegalArgumentException("There is no class " + className
                        + ". Give the record's full name, with its package, and put its jar on the class path."));
        return of(type).orElseThrow(() -> new IllegalArgumentException(
                "There is no class " + type.getName().replace('$', '_')
                        + "Files. Give " + type.getSimpleName()
                        + " a layout annotation such as @DelimitedInput, and compile it with"
                        + " splitwright-processor on the annotation processor path."));
    }

    private static Optional<Class<?>> load(String name, ClassLoader loader) {
        try {
            return Optional.of(Class.forName(name, false, loader));
        } catch (ClassNotFoundException e) {
            int dot = name.lastIndexOf('.');
            return dot < 0 ? Optional.empty() : load(name.substring(0, dot) + '$' + name.substring(dot + 1), loader);
        }
    }

    /** The record's components, with their names, types and accessors, and its constructor. */
    public RecordSchema<T> schema() {
        return schema.get();
    }

    /** For engines: how records lie in files, with their decoder and their encoder. */
    public FileLayout<T> layout() {
        return layout;
    }

    /** For engines: which files are read, and how they are cut. */
    public InputPolicy inputPolicy() {
        return inputPolicy;
    }

    /** For engines. */
    public BadRecordPolicy badRecordPolicy() {
        return badRecordPolicy;
    }

    /**
     * The records of a file, or of the files in a folder in the order of their paths. Close the stream. A parallel one
     * cuts large files, and keeps the order. What goes wrong later is an {@code UncheckedIOException}.
     */
    public Stream<T> read(Path path, FileOption... options) throws IOException {
        return new PlainInput<>(layout, inputPolicy, badRecordPolicy, FileOption.merge(options)).read(path);
    }

    /** The records of one file's bytes, plain or compressed. Closing the stream closes {@code in}. */
    public Stream<T> read(InputStream in, FileOption... options) throws IOException {
        return new PlainInput<>(layout, inputPolicy, badRecordPolicy, FileOption.merge(options)).read(in);
    }

    /**
     * Writes a file, compressed if its name says so. It appears whole, in place of any earlier one, or not at all. Records
     * that are whole files go in a new folder, or in a tar file if the name is that of one. Partitions go in a new folder.
     */
    public void write(Path path, Iterable<? extends T> records, FileOption... options) throws IOException {
        write(path, StreamSupport.stream(records.spliterator(), false), options);
    }

    /** The same for a stream, which is taken in order on this thread. */
    public void write(Path path, Stream<? extends T> records, FileOption... options) throws IOException {
        new PlainOutput<T>(FileOption.merge(options)).write(layout, path, records);
    }
}
