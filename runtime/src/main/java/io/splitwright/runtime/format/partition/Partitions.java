package io.splitwright.runtime.format.partition;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.StorageException;
import io.splitwright.runtime.format.text.ColumnNames;
import io.splitwright.runtime.format.text.DecimalMark;
import io.splitwright.runtime.format.text.FieldPrinter;
import io.splitwright.runtime.format.text.FieldSyntax;
import io.splitwright.runtime.format.text.TextField;
import io.splitwright.runtime.format.text.Words;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads and spells a record's partitions as Hive does. Generated code extends it, and an instance serves one thread.
 *
 * @param <T> the record type
 */
public abstract class Partitions<T> implements FolderChoice<T> {
    /** The value of an absent one. */
    private static final String ABSENT = "__HIVE_DEFAULT_PARTITION__";

    /** Escaped, as are control characters. */
    private static final String SPECIAL = "\"#%'*/:=?\\{[]^\177";

    private static final int LONGEST_NAME = 255;
    private static final FieldSyntax SYNTAX = new FieldSyntax(UTF_8, DecimalMark.POINT, List.of(), false);
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private final Settings settings;
    private final List<String> names;
    private final List<TextField> fields = new ArrayList<>();
    private final FieldPrinter printer = new FieldPrinter(DecimalMark.POINT).withoutExponents();
    private final StringBuilder folder = new StringBuilder();
    private @Nullable String location;
    private int printed;

    protected Partitions(Settings settings, String... names) {
        this.settings = settings;
        this.names = List.of(names);
    }

    /** Prints each value in turn to {@link #next}. */
    protected abstract void print(T record);

    /** The names of the components, in the order of their folders. */
    public abstract List<String> components();

    /** The value of one of {@link #components} for the records of a file. */
    public abstract @Nullable Object value(Piece piece, int index);

    /** The component that is read from a folder such as {@code day=1}, if there is one. */
    public final Optional<String> componentOf(String folder) {
        return IntStream.range(0, names.size())
                .filter(i -> keyOf(escape(names.get(i)) + "=").equals(keyOf(folder)))
                .mapToObj(components()::get)
                .findFirst();
    }

    protected final Settings settings() {
        return settings;
    }

    /** The text of one value in a file's path. */
    protected final TextField field(Piece piece, int index, boolean mayBeAbsent) {
        if (!piece.location().equals(location)) {
            location = null;
            fields.clear();
            for (String name : names) {
                fields.add(find(name, piece.location()));
            }
            location = piece.location();
        }
        TextField field = fields.get(index);
        if (!mayBeAbsent && field.isAbsentText()) {
            throw new BadRecordException("the partition \"" + names.get(index) + "\" is " + ABSENT
                    + ", which stands for no value. If that is allowed, make its component an Optional");
        }
        return field;
    }

    /** Of several folders of one name, the innermost counts. */
    private static TextField find(String name, String location) {
        String[] parts = location.split("/", -1);
        String key = keyOf(escape(name) + "=");
        for (int i = parts.length - 2; i >= 0; i--) {
            if (keyOf(parts[i]).equals(key)) {
                String value = parts[i].substring(parts[i].indexOf('=') + 1);
                boolean present = !value.equals(ABSENT);
                byte[] bytes = unescape(present ? value : "");
                return new TextField("partition \"" + name + "\"", SYNTAX)
                        .at(Arrays.copyOf(bytes, bytes.length + Words.PADDING), 0, bytes.length, present);
            }
        }
        // It is the file that is out of place, so its records are not to be skipped as bad ones.
        throw new UncheckedIOException(new StorageException(
                "Cannot read " + location + ": its path has no folder named " + name
                        + "=..., which a @Partition is read from. Move the file into one, or out of the input.",
                null));
    }

    /** What the names of all folders of one partition share; empty for any other folder. Hive lowers their case. */
    static String keyOf(String folder) {
        int sign = folder.indexOf('=');
        return sign < 0 ? "" : ColumnNames.key(new String(unescape(folder.substring(0, sign)), UTF_8)) + "=";
    }

    @Override
    public final String folderOf(T record) {
        folder.setLength(0);
        printed = 0;
        try {
            print(record);
            appendValue();
        } catch (BadRecordException e) {
            throw new BadRecordException(
                    "partition \"" + names.get(Math.max(0, printed - 1)) + "\": " + e.getMessage(), e);
        }
        return folder.toString();
    }

    /** Begins the next value. */
    protected final FieldPrinter next() {
        if (printed > 0) {
            appendValue();
            folder.append('/');
        }
        folder.append(escape(names.get(printed++))).append('=');
        printer.setLength(0);
        return printer.begin();
    }

    private void appendValue() {
        if (printer.kind() == FieldPrinter.Kind.ABSENT) {
            folder.append(ABSENT);
            return;
        }
        String value = new String(printer.bytes(), 0, printer.length(), UTF_8);
        if (value.isEmpty() || value.equals(ABSENT)) {
            throw new BadRecordException(
                    "\"" + value + "\" would read back as no value. Leave it absent, or give it another");
        }
        folder.append(escape(value));
        int start = folder.lastIndexOf("/") + 1;
        // No character takes over three bytes.
        int bytes = folder.length() - start > LONGEST_NAME / 3
                ? folder.substring(start).getBytes(UTF_8).length
                : 0;
        if (bytes > LONGEST_NAME) {
            throw new BadRecordException("its folder's name would take " + bytes + " bytes, and file systems allow "
                    + LONGEST_NAME + ". Give it a shorter value");
        }
    }

    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || SPECIAL.indexOf(c) >= 0) {
                escaped.append('%').append(HEX.toHexDigits((byte) c));
            } else {
                escaped.append(c);
            }
        }
        return escaped.toString();
    }

    /** To bytes, since other tools also escape those of UTF-8. */
    private static byte[] unescape(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        int size = 0;
        for (int at = 0; at < bytes.length; ) {
            boolean escaped = bytes[at] == '%'
                    && at + 2 < bytes.length
                    && HexFormat.isHexDigit(bytes[at + 1])
                    && HexFormat.isHexDigit(bytes[at + 2]);
            bytes[size++] = escaped
                    ? (byte) (HexFormat.fromHexDigit(bytes[at + 1]) << 4 | HexFormat.fromHexDigit(bytes[at + 2]))
                    : bytes[at];
            at += escaped ? 3 : 1;
        }
        return Arrays.copyOf(bytes, size);
    }
}
