package io.splitwright.image;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import java.io.IOException;
import javax.imageio.spi.ImageReaderSpi;

/** Reads a WebP with TwelveMonkeys, and places an animation's first frame on its canvas. */
final class WebpDecoder implements Decoder {
    private static final ImageReaderSpi READER = new WebPImageReaderSpi();

    @Override
    public Header header(byte[] bytes) throws IOException {
        WebpChunks chunks = new WebpChunks(bytes);
        try (OpenReader open = new OpenReader(READER, chunks.withoutProfile())) {
            Size frame = open.size(0);
            Size canvas = chunks.canvas().orElse(frame);
            if (chunks.left() + frame.width() > canvas.width() || chunks.top() + frame.height() > canvas.height()) {
                throw Failures.damaged(ImageFormat.WEBP, "its first frame lies outside its canvas");
            }
            return Header.of(canvas, Exif.of(chunks.exifBlock()), chunks.frames());
        }
    }

    @Override
    public byte[] exif(byte[] bytes) {
        return new WebpChunks(bytes).exifBlock();
    }

    @Override
    public byte[] withoutMetadata(byte[] bytes) throws IOException {
        return BareWebp.of(bytes, Exif.forDisplay(exif(bytes)));
    }

    @Override
    public Pixels decode(byte[] bytes, Header.Page page, Size wanted) throws IOException {
        WebpChunks chunks = new WebpChunks(bytes);
        try (OpenReader open = new OpenReader(READER, chunks.withoutProfile())) {
            PixelBudget.checkRoomFor(page.stored());
            open.judgeWarnings(warning -> {
                if (warning.contains("Nothing to decode") || warning.contains("Unknown WebP alpha")) {
                    throw Failures.damaged(ImageFormat.WEBP, warning);
                }
            });
            Pixels frame = Srgb.of(open.read(0), Srgb.rgbProfile(chunks.profile()));
            chunks.copyPlainAlpha(frame);
            return Shrinker.shrink(frame.placedOn(page.stored(), chunks.left(), chunks.top(), 0), wanted);
        }
    }
}
