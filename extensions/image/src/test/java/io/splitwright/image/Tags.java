package io.splitwright.image;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** A TIFF directory, written without the code under test. It makes EXIF blocks and whole files. */
final class Tags {
    static final int EXIF = 0x8769;
    static final int GPS = 0x8825;

    private final Map<Integer, Object> values = new TreeMap<>();
    private Tags next;

    /** Pairs of a tag and a string, a short, a long[] of fractions, bytes to point to, or further tags. */
    static Tags of(Object... pairs) {
        return new Tags().and(pairs);
    }

    /** One row of gray pixels. */
    static Tags page(byte... pixels) {
        return of(256, pixels.length, 257, 1, 258, 8, 262, 1, 273, pixels, 277, 1, 278, 1, 279, pixels.length);
    }

    Tags and(Object... pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            values.put((Integer) pairs[i], pairs[i + 1]);
        }
        return this;
    }

    Tags before(Tags following) {
        next = following;
        return this;
    }

    byte[] bytes() {
        return bytes(false);
    }

    byte[] bytes(boolean big) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(new byte[16]);
        int first = write(file, big);
        ByteBuffer all = ByteBuffer.wrap(file.toByteArray());
        return (big
                        ? all.putLong(0x4d4d002b00080000L).putLong(first)
                        : all.putInt(0x4d4d002a).putInt(first))
                .array();
    }

    private int write(ByteArrayOutputStream file, boolean big) {
        int word = big ? 8 : 4;
        ByteBuffer directory = ByteBuffer.allocate((big ? 8 : 2) + values.size() * (4 + 2 * word) + word);
        directory.put(number(values.size(), big ? 8 : 2));
        values.forEach((tag, value) -> {
            int type = value instanceof String ? 2 : value instanceof Integer ? 3 : value instanceof long[] ? 5 : 4;
            byte[] data = data(value, file, big);
            directory.putShort(tag.shortValue()).putShort((short) type);
            directory.put(number(data.length / new int[] {0, 0, 1, 2, 4, 8}[type], word));
            directory.put(data.length <= word ? Arrays.copyOf(data, word) : number(append(file, data), word));
        });
        return append(
                file,
                directory
                        .put(number(next == null ? 0 : next.write(file, big), word))
                        .array());
    }

    private static byte[] data(Object value, ByteArrayOutputStream file, boolean big) {
        if (value instanceof String text) {
            return (text + "\0").getBytes(StandardCharsets.UTF_8);
        } else if (value instanceof long[] parts) {
            return Samples.join(
                    Arrays.stream(parts).mapToObj(part -> number(part, 4)).toArray(byte[][]::new));
        } else if (value instanceof Integer small) {
            return number(small, 2);
        }
        return number(value instanceof Tags tags ? tags.write(file, big) : append(file, (byte[]) value), 4);
    }

    private static int append(ByteArrayOutputStream file, byte[] data) {
        file.writeBytes(data);
        return file.size() - data.length;
    }

    private static byte[] number(long value, int size) {
        return Arrays.copyOfRange(ByteBuffer.allocate(8).putLong(value).array(), 8 - size, 8);
    }
}
