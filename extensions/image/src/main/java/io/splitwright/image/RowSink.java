package io.splitwright.image;

/** Takes an image's rows from the top down. A progressive JPEG starts again at row 0 for each of its passes. */
interface RowSink {
    void accept(int y, byte[] samples, int offset);
}
