package io.splitwright.runtime.format.binding.positions;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tells a line whose fields were padded to so many bytes from one that has only lost its trailing blanks. Both are short
 * of characters, but in the first, every field after a character of several bytes is shifted.
 */
final class ByteWidths {
    private final int width;
    private final Charset charset;
    private final List<ColumnMap.Placed> fields;
    private final int[] edges;
    private final int overhead;

    /** Takes the charset of the file. */
    ByteWidths(int width, ColumnMap map, Charset charset) {
        this.width = width;
        this.charset = charset;
        this.fields = map.fields();
        this.edges = map.fields().stream()
                .flatMapToInt(field -> IntStream.of(field.start(), field.end()))
                .distinct()
                .filter(edge -> edge > 0 && edge < width)
                .toArray();
        this.overhead = 2 * " ".getBytes(charset).length - "  ".getBytes(charset).length;
    }

    /** Refuses a short line that is a record by bytes, if its words meet the edges of the fields better that way. */
    void check(String line) {
        int[] characters = line.codePoints().toArray();
        // For each byte offset, the character that starts there, or -1.
        int[] atByte = new int[width + 1];
        Arrays.fill(atByte, -1);
        int size = 0;
        for (int i = 0; i < characters.length && size <= width; i++) {
            atByte[size] = i;
            size += sizeOf(characters[i]);
        }
        if (size > width || sizeOf(' ') > 1) {
            return;
        }
        Arrays.fill(atByte, size, width + 1, characters.length);
        int lead = 0;
        boolean differs = false;
        for (int edge : edges) {
            int byBytes = atByte[edge];
            int byCharacters = Math.min(edge, characters.length);
            if (byBytes < 0) {
                return;
            }
            differs |= !new String(characters, byBytes, byCharacters - byBytes).isBlank();
            lead += fit(characters, byBytes) - fit(characters, byCharacters);
        }
        if (differs && (size == width ? lead >= 0 : lead > 0) && readsByBytes(characters, atByte, size)) {
            throw new BadRecordException(
                    "the line fits the widths by bytes and not by characters, so its fields would be"
                            + " shifted: widths here count characters. For bytes, declare widthUnit = BYTES."
                            + " If the line has only lost its trailing blanks, declare widthUnit = CHARACTERS");
        }
    }

    private boolean readsByBytes(int[] characters, int[] atByte, int size) {
        try {
            return fields.stream().filter(ColumnMap.Placed::isUsed).allMatch(field -> {
                int from = atByte[field.start()];
                String padding = " ".repeat(Math.max(0, field.end() - Math.max(size, field.start())));
                byte[] text = (new String(characters, from, atByte[field.end()] - from) + padding).getBytes(UTF_8);
                return field.type()
                        .faultOf(field.reader().at(text, 0, text.length, size < width))
                        .isEmpty();
            });
        } catch (BadRecordException e) {
            return false;
        }
    }

    private int sizeOf(int character) {
        return Character.toString(character).getBytes(charset).length - overhead;
    }

    /** How much a place looks like the edge of a field: a word starts there, or ends there, or neither. */
    private static int fit(int[] characters, int at) {
        boolean blankBefore = characters[at - 1] == ' ';
        boolean blankAfter = at == characters.length || characters[at] == ' ';
        return blankBefore == blankAfter || at == characters.length ? 0 : 1;
    }
}
