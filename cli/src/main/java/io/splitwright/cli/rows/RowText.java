package io.splitwright.cli.rows;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.json.RecordJson;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.table.TableColumns;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Spells records as lines, for one thread. Each line comes with its end.
 *
 * @param header what a file starts with
 * @param <T> the record type
 */
public record RowText<T>(String header, Function<T, String> line) {
    private static final TableColumns.Contents FILES_AS_BYTES = new TableColumns.Contents() {
        @Override
        public Optional<ContentCodec<FileContent>> streamed() {
            return Optional.of(new ContentCodec<>() {
                @Override
                public byte[] encode(FileContent content) throws IOException {
                    try (InputStream in = content.open()) {
                        return in.readAllBytes();
                    }
                }

                @Override
                public FileContent decode(byte[] bytes) {
                    throw new UnsupportedOperationException("Rows are only written");
                }
            });
        }
    };

    public static <T> RecordJson<T> json(RecordSchema<T> schema, Settings settings) {
        return new RecordJson<>(schema, settings, FILES_AS_BYTES);
    }

    public static <T> RowText<T> jsonLines(RecordSchema<T> schema, Settings settings) {
        RecordJson<T> json = json(schema, settings);
        return new RowText<>("", record -> json.toJson(record) + "\n");
    }

    /** RFC 4180 with line feeds. As in Postgres, an absent value is an empty cell, and empty text is in quotes. */
    public static <T> RowText<T> delimited(RecordSchema<T> schema, Settings settings, char delimiter) {
        FlatColumns columns = new FlatColumns(json(schema, settings), Base64.getEncoder()::encodeToString);
        StringBuilder buffer = new StringBuilder();
        return new RowText<>(
                row(columns.names().toArray(String[]::new), delimiter, buffer),
                record -> row(columns.texts(record), delimiter, buffer));
    }

    private static String row(@Nullable String[] cells, char delimiter, StringBuilder line) {
        line.setLength(0);
        for (String cell : cells) {
            if (cell != null && needsQuotes(cell, delimiter)) {
                line.append('"').append(cell.replace("\"", "\"\"")).append('"');
            } else if (cell != null) {
                line.append(cell);
            }
            line.append(delimiter);
        }
        // Readers pass over an empty line.
        if (line.length() == 1) {
            return "\"\"\n";
        }
        line.setCharAt(line.length() - 1, '\n');
        return line.toString();
    }

    private static boolean needsQuotes(String cell, char delimiter) {
        for (int i = 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if (c < ' ' || c == '"' || c == delimiter || c == '\uFEFF') {
                return true;
            }
        }
        return cell.isEmpty() || cell.charAt(0) == ' ' || cell.charAt(cell.length() - 1) == ' ';
    }
}
