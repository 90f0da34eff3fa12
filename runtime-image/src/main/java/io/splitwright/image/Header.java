package io.splitwright.image;

import java.util.List;

/** What is known of an image file before any pixel is decoded. */
record Header(List<Page> pages, boolean animated) {
    static Header of(Size stored, Orientation orientation, boolean animated) {
        return new Header(List.of(new Page(0, stored, orientation)), animated);
    }

    /** One picture of a file, which an ImageIO reader knows by its {@code index}. */
    record Page(int index, Size stored, Orientation orientation) {
        Size shown() {
            return orientation.turn(stored);
        }
    }
}
