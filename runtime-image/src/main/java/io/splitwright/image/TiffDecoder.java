package io.splitwright.image;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.stream.ImageInputStream;

/** Reads the pages of a TIFF or a BigTIFF with TwelveMonkeys. */
final class TiffDecoder implements Decoder {
    private static final ImageReaderSpi READER = new TIFFImageReaderSpi();
    /** The bits of a subfile's type that mark a preview or a transparency mask. */
    private static final int NOT_A_PAGE = 0b101;

    @Override
    public Header header(byte[] bytes) throws IOException {
        CompoundDirectory file;
        try (ImageInputStream in = new ByteArrayImageInputStream(bytes)) {
            file = (CompoundDirectory) new TIFFReader().read(in);
        }
        List<Header.Page> pages = new ArrayList<>();
        for (int index = 0; index < file.directoryCount(); index++) {
            Directory tags = file.getDirectory(index);
            checkData(tags, bytes.length);
            if ((number(tags, TIFF.TAG_SUBFILE_TYPE) & NOT_A_PAGE) == 0) {
                Size size = new Size(number(tags, TIFF.TAG_IMAGE_WIDTH), number(tags, TIFF.TAG_IMAGE_HEIGHT));
                pages.add(new Header.Page(index, size, Orientation.ofTag(number(tags, TIFF.TAG_ORIENTATION))));
            }
        }
        if (file.directoryCount() == 0) {
            throw Failures.cutOff(ImageFormat.TIFF);
        } else if (pages.isEmpty()) {
            throw new IOException("it holds only previews, as a camera's raw file does");
        }
        return new Header(List.copyOf(pages), false);
    }

    @Override
    public Pixels decode(byte[] bytes, Header.Page page, Size wanted) throws IOException {
        try (OpenReader open = new OpenReader(READER, bytes)) {
            open.judgeWarnings(warning -> JpegDecoder.judge(ImageFormat.TIFF, warning));
            return Shrinker.shrink(Srgb.of(open.read(page.index())), wanted);
        }
    }

    private static void checkData(Directory tags, int fileLength) {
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
