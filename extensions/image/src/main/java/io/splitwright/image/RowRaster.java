package io.splitwright.image;

import java.awt.Point;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;

/** A destination for the JDK's JPEG reader that passes each row on and stores none. */
final class RowRaster extends WritableRaster {
    private final RowSink sink;

    private RowRaster(ColorModel model, Size size, RowSink sink) {
        // With no room in the buffer, a reader that wrote in any other way would fail rather than go unnoticed.
        super(model.createCompatibleSampleModel(size.width(), size.height()), new DataBufferByte(1), new Point());
        this.sink = sink;
    }

    static BufferedImage image(Size size, int bands, RowSink sink) {
        ColorModel model = new Pixels(new Size(1, 1), bands).toImage().getColorModel();
        return new BufferedImage(model, new RowRaster(model, size, sink), false, null);
    }

    @Override
    public void setRect(int x, int y, Raster row) {
        sink.accept(y, ((DataBufferByte) row.getDataBuffer()).getData(), 0);
    }
}
