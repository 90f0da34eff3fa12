package io.splitwright.runtime.format.rejected;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.scan.Provenance;
import io.splitwright.runtime.format.store.Piece;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One line of a file of rejected records.
 *
 * @param type the class of what a step rejected, where the bytes are not the input's
 * @param step the map step that it was read for, in a job with several
 */
public record KeptLine(Origin origin, String reason, Optional<String> type, Optional<String> step) {
    /** Up to this size, each line repeats the head of its file, and so stands alone. */
    private static final int SHORT_HEAD = 2048;

    /** Adds the fields that a later reader needs to those of a line, which follows that of {@code above}. */
    public static void describe(Origin origin, @Nullable Origin above, Map<String, Object> line) {
        Provenance provenance = origin.provenance();
        if (provenance == null) {
            return;
        }
        line.put("path", provenance.path());
        line.put("size", provenance.size());
        line.put("modifiedAt", provenance.modifiedAt());
        Provenance.Head head = provenance.head();
        if (head == null) {
            return;
        }
        if (head.equals(headOf(above, origin.file()))
                && head.header().length() + head.spellings().toString().length() > SHORT_HEAD) {
            line.put("headerAbove", true);
            return;
        }
        line.put("header", head.header());
        if (head.transcoded()) {
            line.put("transcoded", true);
        }
        if (!head.spellings().isEmpty()) {
            line.put("spellings", head.spellings());
        }
    }

    private static Provenance.@Nullable Head headOf(@Nullable Origin above, String file) {
        Provenance provenance = above == null || !above.file().equals(file) ? null : above.provenance();
        return provenance == null ? null : provenance.head();
    }

    /** None if the text is no such line. */
    public static Optional<KeptLine> parse(String text, @Nullable Origin above) {
        try {
            JsonObject fields = JsonParser.object().from(text);
            if (!fields.isString("file") || !fields.isNumber("offset") || !fields.isString("reason")) {
                return Optional.empty();
            }
            String file = fields.getString("file");
            Origin origin = new Origin(
                    file,
                    fields.getLong("offset"),
                    fields.isString("bytes") ? Base64.getDecoder().decode(fields.getString("bytes")) : null,
                    () -> 0,
                    fields.isString("path") && file.endsWith(fields.getString("path"))
                            ? new Provenance(
                                    fields.getString("path"),
                                    fields.getLong("size"),
                                    fields.getLong("modifiedAt"),
                                    fields.getBoolean("headerAbove") ? headOf(above, file) : head(fields))
                            : null);
            return Optional.of(new KeptLine(
                    origin,
                    fields.getString("reason"),
                    Optional.ofNullable(fields.getString("type")),
                    Optional.ofNullable(fields.getString("step"))));
        } catch (JsonParserException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static Provenance.@Nullable Head head(JsonObject fields) {
        Map<String, String> spellings = new TreeMap<>();
        fields.getObject("spellings", new JsonObject())
                .forEach((column, spelling) -> spellings.put(column, String.valueOf(spelling)));
        return fields.isString("header")
                ? new Provenance.Head(fields.getString("header"), fields.getBoolean("transcoded"), spellings)
                : null;
    }

    /** All of the record's file. Where the line says no more of it, its path is its name. */
    Piece file() {
        String location = origin.file();
        Provenance known = origin.provenance();
        return known == null
                ? new Piece(location, location.lastIndexOf('/') + 1, 0, 0, 0, 0)
                : new Piece(
                        location,
                        location.length() - known.path().length(),
                        0,
                        known.size(),
                        known.size(),
                        known.modifiedAt());
    }
}
