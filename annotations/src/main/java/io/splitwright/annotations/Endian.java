package io.splitwright.annotations;

/** The order of the bytes of a number. */
public enum Endian {
    /** The most significant byte comes first, as on networks and mainframes. */
    BIG,
    LITTLE
}
