package io.splitwright.sales;

import io.splitwright.annotations.Shuffled;

/** The key by which sales are sorted. */
@Shuffled
record Serial(long id) {
    static void refuseNegative(long id) {
        if (id < 0) {
            throw new IllegalArgumentException("negative id " + id);
        }
    }

    /** The number between the brackets. */
    static long idIn(String text) {
        return Long.parseLong(text, text.indexOf('[') + 1, text.indexOf(']'), 10);
    }
}
