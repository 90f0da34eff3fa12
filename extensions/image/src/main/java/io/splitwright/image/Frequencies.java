package io.splitwright.image;

import java.util.Arrays;

/** Which of a JPEG block's 8 by 8 coefficients are kept: a square of the lowest, which gives as many samples. */
@SuppressWarnings("ImmutableEnumChecker") // Nothing writes to the array.
enum Frequencies {
    TWO(2),
    FOUR(4);

    final int side;
    /** The room for a block: the square row by row, and a spare place where the others go, to save a branch. */
    final int length;
    /** The place of each coefficient that a scan can name, by its number in the file's zigzag order. */
    final byte[] places = new byte[2 * (JpegPlane.LAST + 1)];
    /** No coefficient from this number on is kept. */
    final int end;

    Frequencies(int side) {
        this.side = side;
        length = side * side + 1;
        Arrays.fill(places, (byte) (length - 1));
        int number = 0;
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                int diagonal = row + column;
                number = diagonal * (diagonal + 1) / 2 + (diagonal % 2 == 0 ? column : row);
                places[number] = (byte) (row * side + column);
            }
        }
        end = number + 1;
    }

    /** How many of a plane's samples, along each axis, one of those that come out stands for. */
    int step() {
        return JpegPlane.SIDE / side;
    }
}
