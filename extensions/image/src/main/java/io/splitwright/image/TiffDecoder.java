package io.splitwright.image;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.stream.ImageInputStream;

/** Reads the pages of a TIFF or a BigTIFF with TwelveMonkeys. */
final class TiffDecoder implements Decoder {
    private static final ImageReaderSpi READER = new TIFFImageReaderSpi();
    /** The bits of a subfile's type that mark a preview or a transparency mask. */
    private static final int NOT_A_PAGE = 0b101;

    /** A fax has up to 4. Pixels that are far longer than that are a chart's units, or junk. */
    private static final double MOST_STRETCHED = 8;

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
        CompoundDirectory file = directories(bytes);
        List<Header.Page> pages = new ArrayList<>();
        int extraBands = 0;
        for (int index = 0; index < file.directoryCount(); index++) {
            TiffTags tags = new TiffTags(file.getDirectory(index));
            checkData(tags, bytes.length);
            if ((tags.number(TIFF.TAG_SUBFILE_TYPE) & NOT_A_PAGE) == 0) {
                checkColors(tags);
                pages.add(page(index, tags));
                extraBands = Math.max(extraBands, tags.extraBands());
            }
        }
        if (pages.isEmpty()) {
            throw new IOException("it has no page, or only previews, as a camera's raw file has");
        }
        return new Header(List.copyOf(pages), 1, extraBands);
    }

    @Override
    public byte[] exif(byte[] bytes) {
        return bytes;
    }

    @Override
    public byte[] withoutMetadata(byte[] bytes) throws IOException {
        return BareTiff.of(bytes);
    }

    @Override
    public Picture decode(byte[] bytes, Header.Page page, Size wanted) throws IOException {
        TiffSamples samples = new TiffSamples(new TiffTags(directories(bytes).getDirectory(page.index())));
        try (OpenReader open = new OpenReader(READER, bytes)) {
            open.judgeWarnings(warning -> JpegDecoder.judge(ImageFormat.TIFF, warning));
            return samples.read(open, page.index()).resized(wanted);
        }
    }

    /** A TIFF's viewers make its pixels square, so we do. Deep samples may be measurements, and stay as they are. */
    private static Header.Page page(int index, TiffTags tags) {
        Size size = new Size(tags.number(TIFF.TAG_IMAGE_WIDTH), tags.number(TIFF.TAG_IMAGE_HEIGHT));
        Orientation orientation = Orientation.ofTag(tags.number(TIFF.TAG_ORIENTATION));
        Aspect aspect = tags.aspect();
        return tags.number(TIFF.TAG_BITS_PER_SAMPLE) <= 8 && aspect.elongation() <= MOST_STRETCHED
                ? new Header.Page(index, size, aspect.squared(size), orientation, Aspect.SQUARE)
                : new Header.Page(index, size, size, orientation, aspect);
    }

    private static CompoundDirectory directories(byte[] bytes) throws IOException {
        try (ImageInputStream in = new ByteArrayImageInputStream(bytes)) {
            return (CompoundDirectory) new TIFFReader().read(in);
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
    private static void checkColors(TiffTags tags) throws IOException {
        if (LAB.contains(tags.number(TIFF.TAG_PHOTOMETRIC_INTERPRETATION))
                && tags.number(TIFF.TAG_BITS_PER_SAMPLE) > 8) {
            throw new IOException("it is Lab with over 8 bits a sample; save it as RGB");
        }
    }

    private static void checkData(TiffTags tags, int fileLength) {
        for (int tag : NEEDED) {
            Entry entry = tags.directory().getEntryById(tag);
            if (entry != null && entry.getValue() instanceof EOFException) {
                throw Failures.cutOff(ImageFormat.TIFF);
            }
        }
        boolean tiled = tags.has(TIFF.TAG_TILE_OFFSETS);
        double[] offsets = tags.numbers(tiled ? TIFF.TAG_TILE_OFFSETS : TIFF.TAG_STRIP_OFFSETS);
        double[] lengths = tags.numbers(tiled ? TIFF.TAG_TILE_BYTE_COUNTS : TIFF.TAG_STRIP_BYTE_COUNTS);
        for (int i = 0; i < offsets.length; i++) {
            if (offsets[i] + (i < lengths.length ? lengths[i] : 0) > fileLength) {
                throw Failures.cutOff(ImageFormat.TIFF);
            }
        }
    }
}
