package io.splitwright.runtime.format.scan;

import java.io.IOException;

/** Frames, or blocks of them, that each say where the next one starts. {@link ChainSearch} proves starts from that. */
public interface Chain {
    /** The most bytes in one link. A longer one must fail the job, and not only be a bad record. */
    long longest(Window in);

    /**
     * The size of the link at the window's position, which stays where it is.
     *
     * @return -1 only if a reader that came here would fail the job
     */
    long linkAt(Window in) throws IOException;

    /** Whether most bytes cannot pass for a link, so that false chains die soon or never. */
    default boolean isStrict() {
        return false;
    }

    /** Whether a link holds several records. */
    default boolean holdsMany() {
        return false;
    }

    /** Moves from the start of a link to where a scan can start. */
    default void enter(Window in) throws IOException {}
}
