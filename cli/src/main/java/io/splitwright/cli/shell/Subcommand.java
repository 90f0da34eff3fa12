package io.splitwright.cli.shell;

import java.io.IOException;

/** A picocli command. It throws a {@link UsageError} if it cannot start, and any other exception if it fails later. */
public interface Subcommand {
    int FINE = 0;
    /** Some data could not be read or written. */
    int FAULTY = 1;

    int NOT_STARTED = 2;

    /** Gives the exit code. */
    int run(Terminal terminal) throws IOException, InterruptedException;
}
