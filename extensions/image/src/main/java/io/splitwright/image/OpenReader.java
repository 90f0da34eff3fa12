package io.splitwright.image;

import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.util.function.Consumer;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.stream.ImageInputStreamImpl;
import org.jspecify.annotations.Nullable;

/** An ImageIO reader over bytes in memory, with no cache file between. */
final class OpenReader implements AutoCloseable {
    private final ImageReader reader;
    private final Input input;

    OpenReader(ImageReaderSpi provider, byte[] bytes) throws IOException {
        reader = provider.createReaderInstance();
        input = new Input(bytes);
        reader.setInput(input, /* seekForwardOnly= */ false, /* ignoreMetadata= */ true);
    }

    ImageReader reader() {
        return reader;
    }

    Size size(int index) throws IOException {
        return Size.of(reader, index);
    }

    /** Readers often only warn of data that they cannot decode, and leave its pixels blank. The judge may throw. */
    void judgeWarnings(Consumer<String> judge) {
        reader.addIIOReadWarningListener((source, warning) -> judge.accept(warning));
    }

    /** Decodes a whole image whose size has passed the pixel limit. */
    BufferedImage read(int index) throws IOException {
        return read(index, null);
    }

    /** As {@link #read(int)}, into an image of this type, or of the reader's choice. */
    BufferedImage read(int index, @Nullable ImageTypeSpecifier type) throws IOException {
        return reader.read(index, prepare(index, type));
    }

    /** As {@link #read(int)}, for the samples as they are stored. */
    WritableRaster readRaster(int index) throws IOException {
        return (WritableRaster) reader.readRaster(index, prepare(index, null));
    }

    private ImageReadParam prepare(int index, @Nullable ImageTypeSpecifier type) throws IOException {
        PixelBudget.checkRoomFor(size(index));
        // TwelveMonkeys refuses an image that is over 512 times its file, as a blank scanned page is. The pixel limit
        // and the heap check already bound what is allocated.
        input.length = Integer.MAX_VALUE;
        ImageReadParam param = reader.getDefaultReadParam();
        param.setDestinationType(type);
        return param;
    }

    @Override
    public void close() throws IOException {
        reader.dispose();
        input.close();
    }

    private static final class Input extends ImageInputStreamImpl {
        private byte[] bytes;
        private long length;

        Input(byte[] bytes) {
            this.bytes = bytes;
            length = bytes.length;
        }

        @Override
        public int read() {
            bitOffset = 0;
            return streamPos < bytes.length ? bytes[(int) streamPos++] & 0xff : -1;
        }

        @Override
        public int read(byte[] into, int offset, int wanted) {
            bitOffset = 0;
            if (streamPos >= bytes.length) {
                return wanted == 0 ? 0 : -1;
            }
            int count = (int) Math.min(wanted, bytes.length - streamPos);
            System.arraycopy(bytes, (int) streamPos, into, offset, count);
            streamPos += count;
            return count;
        }

        /** The stream has a finalizer, which would keep the file on the heap through one more collection. */
        @Override
        public void close() throws IOException {
            bytes = new byte[0];
            super.close();
        }

        @Override
        public long length() {
            return length;
        }
    }
}
