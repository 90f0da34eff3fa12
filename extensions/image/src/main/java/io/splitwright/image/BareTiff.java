package io.splitwright.image;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Copies a TIFF or a BigTIFF without metadata and previews. It makes a new file of the strips or tiles and of the tags
 * that shape them, since an edited TIFF still holds old values that nothing points to.
 */
final class BareTiff {
    /** The tags for layout, coding, colors and resolution, then GDAL's value for missing data. */
    private static final Set<Integer> KEPT = Set.of(
            254, 255, 256, 257, 258, 259, 262, 263, 266, 273, 274, 277, 278, 279, 280, 281, 282, 283, 284, 290, 291,
            292, 293, 296, 297, 301, 317, 318, 319, 320, 321, 322, 323, 324, 325, 332, 334, 336, 338, 339, 340, 341,
            342, 347, 529, 530, 531, 532, 32995, 32996, 32997, 32998, 34675, 42113);

    /** None, fax, LZW, JPEG, Deflate, PackBits, LZMA and Zstandard. Others may hold files with metadata of their own. */
    private static final Set<Long> COMPRESSIONS = Set.of(1L, 2L, 3L, 4L, 5L, 7L, 8L, 32773L, 32946L, 34925L, 50000L);

    private static final long JPEG = 7;
    private static final int DNG_VERSION = 50706;
    private static final int[] TYPE_SIZES = {0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8};

    /** A tag's values, where they lie in the file. */
    private record Field(short type, ByteBuffer values) {
        int count() {
            return values.limit() / TYPE_SIZES[type];
        }

        long get(int index) {
            return unsigned(values, (long) index * TYPE_SIZES[type], TYPE_SIZES[type]);
        }
    }

    /** Where some bytes were written. */
    private record Span(long offset, long length) {}

    private final ByteBuffer file;
    private final ImageOutputStream out;

    /** The size of an offset or a count. */
    private final int word;

    private final int entryCount;
    private final NavigableSet<Long> directories = new TreeSet<>();

    /** Pages may share a profile, and blank tiles their data. */
    private final Map<Span, Span> copied = new HashMap<>();

    private BareTiff(byte[] bytes, ImageOutputStream out) {
        this.file = ByteBuffer.wrap(bytes).order(bytes[0] == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        this.out = out;
        out.setByteOrder(file.order());
        word = file.getShort(2) == TIFF.BIGTIFF_MAGIC ? Long.BYTES : Integer.BYTES;
        entryCount = word == Long.BYTES ? Long.BYTES : Short.BYTES;
    }

    static byte[] of(byte[] bytes) throws IOException {
        ByteArrayOutputStream copy = new ByteArrayOutputStream(bytes.length);
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(copy)) {
            new BareTiff(bytes, out).copy();
            out.seek(out.length());
        }
        return copy.toByteArray();
    }

    private void copy() throws IOException {
        out.write(file.array(), 0, word);
        out.write(new byte[word]);
        long link = word;
        for (long at = unsigned(file, word, word); at != 0 && directories.add(at); ) {
            long entries = unsigned(file, at, entryCount);
            SortedMap<Integer, Field> fields = new TreeMap<>();
            at += entryCount;
            for (long i = 0; i < entries; i++, at += 4 + 2L * word) {
                readField((int) at, fields);
            }
            boolean preview = (number(fields, TIFF.TAG_SUBFILE_TYPE, 0) & 1) != 0;
            link = preview ? link : copyPage(fields, link);
            at = unsigned(file, at, word);
        }
    }

    private void readField(int at, Map<Integer, Field> fields) {
        int tag = file.getChar(at);
        short type = file.getShort(at + 2);
        if (tag == DNG_VERSION) {
            throw Failures.inseparable(ImageFormat.TIFF, "is a camera's raw file");
        } else if (KEPT.contains(tag) && type > 0 && type < TYPE_SIZES.length) {
            long length = unsigned(file, at + 4L, word) * TYPE_SIZES[type];
            long start = length <= word ? at + 4L + word : unsigned(file, at + 4L + word, word);
            if (length > 0 && start >= 0 && length <= file.limit() - start) {
                fields.putIfAbsent(tag, new Field(type, slice(new Span(start, length))));
            }
        }
    }

    /** Gives the place of the page's link to the next. */
    private long copyPage(SortedMap<Integer, Field> fields, long link) throws IOException {
        long compression = number(fields, TIFF.TAG_COMPRESSION, 1);
        if (!COMPRESSIONS.contains(compression)) {
            throw Failures.inseparable(ImageFormat.TIFF, "has an obsolete or rare compression, number " + compression);
        }
        copyData(fields, TIFF.TAG_STRIP_OFFSETS, TIFF.TAG_STRIP_BYTE_COUNTS, compression == JPEG);
        copyData(fields, TIFF.TAG_TILE_OFFSETS, TIFF.TAG_TILE_BYTE_COUNTS, compression == JPEG);
        fields.computeIfPresent(
                TIFF.TAG_JPEG_TABLES, (tag, tables) -> new Field(tables.type, ByteBuffer.wrap(bare(tables.values))));
        ByteBuffer directory = allocate(entryCount + fields.size() * (4 + 2 * word) + word);
        put(directory, fields.size(), entryCount);
        for (Map.Entry<Integer, Field> entry : fields.entrySet()) {
            ByteBuffer values = entry.getValue().values;
            directory.putShort(entry.getKey().shortValue()).putShort(entry.getValue().type);
            put(directory, entry.getValue().count(), word);
            if (values.limit() <= word) {
                directory.put(Arrays.copyOf(bytes(values), word));
            } else {
                put(directory, write(values, false).offset, word);
            }
        }
        long at = write(directory, false).offset;
        out.seek(link);
        out.write(put(allocate(word), at, word).array());
        return at + directory.limit() - word;
    }

    private void copyData(Map<Integer, Field> fields, int offsetsTag, int lengthsTag, boolean jpeg) throws IOException {
        Field offsets = fields.get(offsetsTag);
        Field lengths = fields.get(lengthsTag);
        if (offsets == null) {
            return;
        } else if (lengths == null || lengths.count() < offsets.count()) {
            throw Failures.inseparable(ImageFormat.TIFF, "does not say where its pixels end");
        }
        ByteBuffer newOffsets = allocate(offsets.count() * word);
        ByteBuffer newLengths = allocate(offsets.count() * word);
        for (int i = 0; i < offsets.count(); i++) {
            Span data = new Span(offsets.get(i), lengths.get(i));
            if (!directories.subSet(data.offset, data.offset + data.length).isEmpty()) {
                throw Failures.inseparable(ImageFormat.TIFF, "says that its pixels run on into its tags");
            }
            Span written = data.length == 0 ? new Span(0, 0) : write(slice(data), jpeg);
            put(newOffsets, written.offset, word);
            put(newLengths, written.length, word);
        }
        short type = word == Long.BYTES ? TIFF.TYPE_LONG8 : TIFF.TYPE_LONG;
        fields.put(offsetsTag, new Field(type, newOffsets));
        fields.put(lengthsTag, new Field(type, newLengths));
    }

    /** Appends bytes at an even offset, unless they are the file's and were copied before. */
    @SuppressWarnings("ByteBufferBackingArray") // Only its identity and the offset are used.
    private Span write(ByteBuffer part, boolean jpeg) throws IOException {
        Span source = new Span(part.array() == file.array() ? part.arrayOffset() : -1, part.limit());
        Span written = source.offset < 0 ? null : copied.get(source);
        if (written == null) {
            if (out.length() > 2L * file.limit() + (1 << 20)) {
                throw Failures.inseparable(ImageFormat.TIFF, "has parts that overlap");
            }
            byte[] data = jpeg ? bare(part) : bytes(part);
            out.seek(out.length());
            out.write(new byte[(int) (out.length() % 2)]);
            written = new Span(out.length(), data.length);
            out.write(data);
            copied.put(source, written);
        }
        return written;
    }

    private static byte[] bare(ByteBuffer jpeg) {
        return BareJpeg.ofPart(bytes(jpeg));
    }

    private static byte[] bytes(ByteBuffer part) {
        return WebpChunks.copy(part);
    }

    private static long number(Map<Integer, Field> fields, int tag, long absent) {
        Field field = fields.get(tag);
        return field == null ? absent : field.get(0);
    }

    private ByteBuffer slice(Span span) {
        return file.slice((int) span.offset, (int) span.length).order(file.order());
    }

    private ByteBuffer allocate(int length) {
        return ByteBuffer.allocate(length).order(file.order());
    }

    private static long unsigned(ByteBuffer from, long at, int size) {
        return switch (size) {
            case Byte.BYTES -> from.get((int) at) & 0xff;
            case Short.BYTES -> from.getChar((int) at);
            case Integer.BYTES -> Integer.toUnsignedLong(from.getInt((int) at));
            default -> from.getLong((int) at);
        };
    }

    private static ByteBuffer put(ByteBuffer to, long value, int size) {
        return switch (size) {
            case Short.BYTES -> to.putShort((short) value);
            case Integer.BYTES -> to.putInt((int) value);
            default -> to.putLong(value);
        };
    }
}
