package io.splitwright.testkit;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.layout.WholeFiles;
import io.splitwright.runtime.format.plain.PlainCodecs;
import io.splitwright.runtime.format.sink.PartLayout;
import io.splitwright.runtime.format.sink.PartSink;
import io.splitwright.runtime.format.steps.Destination;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.wholefile.Folder;
import io.splitwright.runtime.format.wholefile.FolderSink;
import io.splitwright.runtime.format.wire.Wire;
import io.splitwright.runtime.format.wire.WireInput;
import io.splitwright.runtime.format.wire.WireOutput;
import io.splitwright.runtime.format.wire.Wires;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the records of one output. They are also encoded, so that one that its format refuses fails the test. */
final class MemoryOutput implements Closeable {
    private final String folder;
    private final Class<?> type;
    private final Wire<Object> wire;
    private final Set<String> paths;
    private final List<Destination<?>> outputs;
    private final List<Object> records = new ArrayList<>();
    private @Nullable PartSink<Object> parts;
    private @Nullable FolderSink<Object> files;

    /** Takes the paths that the job's outputs have taken so far. Those of folders end in a slash. */
    @SuppressWarnings("unchecked") // It is given only records of the destination's type.
    MemoryOutput(Destination<?> to, Settings settings, Wires wires, Set<String> paths, List<Destination<?>> outputs)
            throws IOException {
        this.paths = paths;
        this.outputs = outputs;
        folder = to.folder();
        type = to.schema().type();
        wire = (Wire<Object>) wires.ofRecord(to.schema());
        Object layout = layoutOf(type);
        if (layout instanceof WholeFiles<?> whole) {
            files = (FolderSink<Object>) whole.newSink(settings, new PlainCodecs(), leftOut -> {});
        } else if (layout instanceof PartLayout<?> part) {
            parts = new PartSink<>((PartLayout<Object>) part, settings);
            parts.open(describe(), below -> create(Directory.join(below, "part" + part.extension())));
        }
    }

    /** Parquet, where the record declares it, takes the place of its own layout. */
    private static @Nullable Object layoutOf(Class<?> type) {
        try {
            String generated = type.getName().replace('$', '_') + "Parquet";
            return Class.forName(generated, true, type.getClassLoader())
                    .getField("FORMAT")
                    .get(null);
        } catch (ReflectiveOperationException e) {
            return RecordFormat.of(type).map(RecordFormat::layout).orElse(null);
        }
    }

    /** {@code name} is that of a whole file with no {@code @FilePath}. */
    void write(Object record, String name) throws IOException {
        if (parts != null) {
            parts.write(record);
        } else if (files != null) {
            files.write(record, () -> name, (path, body) -> body.writeTo(create(path)));
        }
        records.add(copyOf(record));
    }

    /** A step may go on to change the record's arrays. */
    private Object copyOf(Object record) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            new WireOutput(false).collect(wire, record).sendTo(bytes);
            return Objects.requireNonNull(
                    wire.read(new WireInput(new ByteArrayInputStream(bytes.toByteArray())).next()));
        } catch (IOException | RuntimeException e) {
            return record; // Its format has taken it, which is all that a real job asks.
        }
    }

    private OutputStream create(String name) throws IOException {
        String objection = Folder.objection(name);
        String top = name.split("/", -1)[0];
        if (folder.isEmpty() && outputs.stream().map(Destination::folder).anyMatch(top::equals)) {
            objection = top + " is the folder of an Output parameter. Give that another name";
        }
        if (objection != null) {
            throw new IOException("Cannot write \"" + name + "\" in " + describe() + ": " + objection + ".");
        }
        String path = Directory.join(folder, name);
        if (!paths.add(path)) {
            throw new IOException("Two records have the path \"" + path + "\". Give each record a path of its own.");
        }
        boolean clashes = paths.contains(path + "/");
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            paths.add(path.substring(0, slash + 1));
            clashes |= paths.contains(path.substring(0, slash));
        }
        if (clashes) {
            throw new IOException(
                    "The path \"" + path + "\" and another need one name as both a file and a directory.");
        }
        return OutputStream.nullOutputStream();
    }

    void finish() throws IOException {
        if (parts != null) {
            parts.finish();
        }
    }

    <T> List<T> records(Class<T> wanted) {
        if (!wanted.isAssignableFrom(type)) {
            throw new IllegalArgumentException(
                    "The records of " + describe() + " are of " + type.getName() + ", not " + wanted.getName() + ".");
        }
        return records.stream().map(wanted::cast).toList();
    }

    private String describe() {
        return folder.isEmpty() ? "the job's results" : "the output " + folder;
    }

    @Override
    public void close() {
        if (parts != null) {
            parts.close();
        }
    }
}
