package io.splitwright.runtime.format.binding.positions;

import io.splitwright.runtime.BadRecordException;

/** The lengths and counts that other fields give. */
public final class Lengths {
    private Lengths() {}

    /** The product of {@code factors}, plus {@code adjust}, as the length of the field {@code name}. */
    public static int of(String name, int adjust, long... factors) {
        long product = 1;
        for (long factor : factors) {
            if (factor < 0 || factor > Integer.MAX_VALUE || product * factor > Integer.MAX_VALUE) {
                throw impossible(
                        name, factor < 0 || product == 1 ? Long.toString(factor) : product + " times " + factor);
            }
            product *= factor;
        }
        long length = product + adjust;
        if (length < 0 || length > Integer.MAX_VALUE) {
            throw impossible(name, Long.toString(length));
        }
        return (int) length;
    }

    /** Gives a count back, or refuses one above the places that the record has. */
    public static int atMost(String name, int places, int count) {
        if (count > places) {
            throw new BadRecordException("the count of " + PaddedField.label(name) + " is given as " + count
                    + ", but there is room for " + places);
        }
        return count;
    }

    /** Refuses to write a value whose length is not the one that reading will expect. */
    public static void check(String name, int expected, int actual) {
        if (actual != expected) {
            throw new BadRecordException("in " + PaddedField.label(name) + ", the length is " + actual + ", but "
                    + expected + " is declared or given by another field; make the two agree");
        }
    }

    private static BadRecordException impossible(String name, String length) {
        return new BadRecordException(
                "the length of " + PaddedField.label(name) + " is given as " + length + ", which it cannot be");
    }
}
