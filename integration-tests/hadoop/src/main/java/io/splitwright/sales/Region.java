package io.splitwright.sales;

/** Part of a shuffle key because an enum's {@code hashCode} differs between JVMs. */
public enum Region {
    NORTH,
    EAST,
    SOUTH,
    WEST
}
