package io.splitwright.runtime.format.steps;

/** The values of one key, in the order of their ranks. */
public interface GroupCursor {
    /** Moves to the next value, or gives false, however often it is asked. */
    boolean advance();

    Object value();

    byte[] rank();
}
