package io.splitwright.image;

import java.util.List;

/**
 * What is known of an image file before any pixel is decoded.
 *
 * @param frames 1, or more in an animation
 * @param extraBands the most bands that a page has beside its colors and its transparency
 */
record Header(List<Page> pages, int frames, int extraBands) {
    static Header of(Size stored, Exif exif, int frames) {
        return new Header(List.of(new Page(0, stored, stored, exif.orientation(), exif.aspect())), frames, 0);
    }

    /** Whether both have as many frames, and the same pages in the same positions. */
    boolean showsAs(Header other) {
        return frames == other.frames && views().equals(other.views());
    }

    private List<?> views() {
        return pages.stream()
                .map(page -> List.of(page.stored, page.orientation))
                .toList();
    }

    /**
     * One picture of a file, which an ImageIO reader knows by its {@code index}.
     *
     * @param full the size of the whole picture before it is turned; larger than stored where pixels are made square
     * @param aspect the shape of its pixels then
     */
    record Page(int index, Size stored, Size full, Orientation orientation, Aspect aspect) {
        Size shown() {
            return orientation.turn(full);
        }

        Aspect shownAspect() {
            return orientation.turn(aspect);
        }
    }
}
