package io.splitwright.image;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.stream.ImageInputStream;

/** Reads the pages of a TIFF or a BigTIFF with TwelveMonkeys. */
final class TiffDecoder implements Decoder {
    private static final ImageReaderSpi READER = new TIFFImageReaderSpi();
    /** The bits of a subfile's type that mark a preview or a transparency mask. */
    private static final int NOT_A_PAGE = 0b101;

    private static final Set<Integer> LAB = Set.of(8, 9, 10);
    /** Tags that shape the picture. Any other that points past the file's end is passed over. */
    private static final Set<Integer> NEEDED = Set.of(
            TIFF.TAG_BITS_PER_SAMPLE,
            TIFF.TAG_SAMPLE_FORMAT,
            TIFF.TAG_STRIP_OFFSETS,
            TIFF.TAG_STRIP_BYTE_COUNTS,
            TIFF.TAG_TILE_OFFSETS,
            TIFF.TAG_TILE_BYTE_COUNTS,
            TIFF.TAG_COLOR_MAP,
            TIFF.TAG_JPEG_TABLES,
            TIFF.TAG_REFERENCE_BLACK_WHITE,
            TIFF.TAG_ICC_PROFILE);

    @Override
    public Header header(byte[] bytes) throws IOException {
        checkChain(bytes);
        CompoundDirectory file;
        try (ImageInputStream in = new ByteArrayImageInputStream(bytes)) {
            file = (CompoundDirectory) new TIFFReader().read(in);
        }
        List<Header.Page> pages = new ArrayList<>();
        for (int index = 0; index < file.directoryCount(); index++) {
            Directory tags = file.getDirectory(index);
            checkData(tags, bytes.length);
            if ((number(tags, TIFF.TAG_SUBFILE_TYPE) & NOT_A_PAGE) == 0) {
                checkColors(tags);
                Size size = new Size(number(tags, TIFF.TAG_IMAGE_WIDTH), number(tags, TIFF.TAG_IMAGE_HEIGHT));
                pages.add(new Header.Page(index, size, Orientation.ofTag(number(tags, TIFF.TAG_ORIENTATION))));
            }
        }
        if (pages.isEmpty()) {
            throw new IOException("it has no page, or only previews, as a camera's raw file has");
        }
        return new Header(List.copyOf(pages), false);
    }

    @Override
    public Pixels decode(byte[] bytes, Header.Page page, Size wanted) throws IOException {
        try (OpenReader open = new OpenReader(READER, bytes)) {
            open.judgeWarnings(warning -> JpegDecoder.judge(ImageFormat.TIFF, warning));
            // Left to itself, the reader labels premultiplied samples as plain ones.
            ImageTypeSpecifier stored = open.reader().getRawImageType(page.index());
            return Shrinker.shrink(
                    Srgb.of(open.read(page.index(), stored.getColorModel().isAlphaPremultiplied() ? stored : null)),
                    wanted);
        }
    }

    /** Each directory points to the next. The library stops quietly at the file's end, which would lose pages. */
    private static void checkChain(byte[] bytes) throws IOException {
        try (ImageInputStream in = new ByteArrayImageInputStream(bytes)) {
            in.setByteOrder(
                    in.readShort() == TIFF.BYTE_ORDER_MARK_BIG_ENDIAN ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
            boolean big = in.readShort() == TIFF.BIGTIFF_MAGIC;
            in.seek(big ? 8 : 4);
            Set<Long> seen = new HashSet<>();
            for (long next = offset(in, big); next != 0 && seen.add(next); next = offset(in, big)) {
                in.seek(next);
                in.skipBytes(big ? in.readLong() * 20 : in.readUnsignedShort() * 12L);
            }
        }
    }

    private static long offset(ImageInputStream in, boolean big) throws IOException {
        return big ? in.readLong() : in.readUnsignedInt();
    }

    /** TwelveMonkeys takes these samples for signed ones, and gives false colors. */
    private static void checkColors(Directory tags) throws IOException {
        if (LAB.contains(number(tags, TIFF.TAG_PHOTOMETRIC_INTERPRETATION))
                && number(tags, TIFF.TAG_BITS_PER_SAMPLE) > 8) {
            throw new IOException("it is Lab with over 8 bits a sample; save it as RGB");
        }
    }

    private static void checkData(Directory tags, int fileLength) {
        for (int tag : NEEDED) {
            Entry entry = tags.getEntryById(tag);
            if (entry != null && entry.getValue() instanceof EOFException) {
                throw Failures.cutOff(ImageFormat.TIFF);
            }
        }
        boolean tiled = tags.getEntryById(TIFF.TAG_TILE_OFFSETS) != null;
        long[] offsets = numbers(tags, tiled ? TIFF.TAG_TILE_OFFSETS : TIFF.TAG_STRIP_OFFSETS);
        long[] lengths = numbers(tags, tiled ? TIFF.TAG_TILE_BYTE_COUNTS : TIFF.TAG_STRIP_BYTE_COUNTS);
        for (int i = 0; i < offsets.length; i++) {
            if (offsets[i] + (i < lengths.length ? lengths[i] : 0) > fileLength) {
                throw Failures.cutOff(ImageFormat.TIFF);
            }
        }
    }

    /** A tag's first value, or 0 if it is absent. */
    private static int number(Directory tags, int tag) {
        long[] values = numbers(tags, tag);
        return values.length == 0 ? 0 : (int) Math.min(values[0], Integer.MAX_VALUE);
    }

    private static long[] numbers(Directory tags, int tag) {
        Entry entry = tags.getEntryById(tag);
        Object value = entry == null ? null : entry.getValue();
        if (value instanceof Number single) {
            return new long[] {single.longValue()};
        }
        return value == null || !value.getClass().isArray()
                ? new long[0]
                : IntStream.range(0, Array.getLength(value))
                        .mapToLong(i -> Array.getLong(value, i))
                        .toArray();
    }
}
