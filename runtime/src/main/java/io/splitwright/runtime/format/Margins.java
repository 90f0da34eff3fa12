package io.splitwright.runtime.format;

/**
 * What stands around the records of a file, in any layout.
 *
 * @param headerEnd what the last line of the header starts with, or {@code ""}
 * @param holdsHeader whether a component holds that header
 * @param holdsTrailer whether a component holds the trailer, which has so many bytes or so many lines
 */
public record Margins(String headerEnd, boolean holdsHeader, int trailerSize, int trailerLines, boolean holdsTrailer) {
    public static final Margins NONE = new Margins("", false, 0, 0, false);

    public boolean hasTrailer() {
        return trailerSize > 0 || trailerLines > 0;
    }
}
