package io.splitwright.image;

/** A JPEG is damaged or of a rare kind. ImageIO reads it instead, and alone decides whether it is a bad record. */
final class UnusualJpeg extends Exception {
    private static final long serialVersionUID = 1L;

    UnusualJpeg() {
        super(null, null, false, false);
    }

    static void unless(boolean usual) throws UnusualJpeg {
        if (!usual) {
            throw new UnusualJpeg();
        }
    }
}
