package io.splitwright.image;

/** How stored pixels are turned for display, in the order of the EXIF values 1 to 8. */
enum Orientation {
    UPRIGHT(false, false, false),
    MIRRORED(false, true, false),
    HALF_TURN(false, true, true),
    FLIPPED(false, false, true),
    TRANSPOSED(true, false, false),
    CLOCKWISE(true, false, true),
    TRANSVERSE(true, true, true),
    ANTICLOCKWISE(true, true, false);

    private final boolean swapsAxes;
    private final boolean reversesStoredX;
    private final boolean reversesStoredY;

    Orientation(boolean swapsAxes, boolean reversesStoredX, boolean reversesStoredY) {
        this.swapsAxes = swapsAxes;
        this.reversesStoredX = reversesStoredX;
        this.reversesStoredY = reversesStoredY;
    }

    /** Viewers show an image as stored when its tag is out of range, as it often is (0). */
    static Orientation ofTag(int value) {
        return value >= 1 && value <= 8 ? values()[value - 1] : UPRIGHT;
    }

    @SuppressWarnings("EnumOrdinal") // The constants are in the tag's order.
    int tag() {
        return ordinal() + 1;
    }

    /** Gives the displayed size for a stored one, and the reverse. */
    Size turn(Size size) {
        return swapsAxes ? new Size(/* width= */ size.height(), /* height= */ size.width()) : size;
    }

    Aspect turn(Aspect aspect) {
        return swapsAxes ? new Aspect(1 / aspect.ratio()) : aspect;
    }

    /** Where stored pixels go: the first to {@code start}, and the next across and down so many steps further. */
    record Walk(int start, int stepX, int stepY) {
        int startOfRow(int y) {
            return start + y * stepY;
        }
    }

    /** The walk through an upright image that starts at {@code origin}, with these steps across and down. */
    Walk walk(Size stored, int origin, int across, int down) {
        int stepX = swapsAxes ? down : across;
        int stepY = swapsAxes ? across : down;
        return new Walk(
                origin
                        + (reversesStoredX ? (stored.width() - 1) * stepX : 0)
                        + (reversesStoredY ? (stored.height() - 1) * stepY : 0),
                reversesStoredX ? -stepX : stepX,
                reversesStoredY ? -stepY : stepY);
    }
}
