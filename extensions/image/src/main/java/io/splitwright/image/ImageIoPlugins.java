package io.splitwright.image;

import com.twelvemonkeys.imageio.plugins.jpeg.JPEGImageReaderSpi;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.spi.ImageReaderWriterSpi;
import javax.imageio.spi.ImageWriterSpi;
import javax.imageio.spi.ServiceRegistry;

/**
 * Picks each reader and writer by itself. What ImageIO would pick depends on the class loader that used it first, and
 * on service files that a shaded jar may have lost.
 */
final class ImageIoPlugins {
    private ImageIoPlugins() {}

    static ImageReaderSpi jdkReader(ImageFormat format) {
        return jdk(ImageReaderSpi.class, format);
    }

    static ImageWriterSpi jdkWriter(ImageFormat format) {
        return jdk(ImageWriterSpi.class, format);
    }

    /** TwelveMonkeys' JPEG reader, which finds the JDK's in the registry that it joins: here, a private one. */
    static ImageReaderSpi tolerantJpegReader() {
        ServiceRegistry registry =
                new ServiceRegistry(List.<Class<?>>of(ImageReaderSpi.class).iterator());
        registry.registerServiceProvider(jdkReader(ImageFormat.JPEG), ImageReaderSpi.class);
        ImageReaderSpi provider = new JPEGImageReaderSpi();
        registry.registerServiceProvider(provider, ImageReaderSpi.class);
        return provider;
    }

    private static synchronized <T extends ImageReaderWriterSpi> T jdk(Class<T> kind, ImageFormat format) {
        for (Iterator<T> all = IIORegistry.getDefaultInstance().getServiceProviders(kind, false); all.hasNext(); ) {
            T provider = all.next();
            if (provider.getClass().getModule().equals(ImageIO.class.getModule())
                    && List.of(provider.getFormatNames()).contains(format.name())) {
                return provider;
            }
        }
        throw new IllegalStateException("The JDK's own " + format + " plug-in has been removed from ImageIO");
    }
}
