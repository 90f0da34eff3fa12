package io.splitwright.cli.shell;

import java.util.List;

/** A mistake in what a command was given. Its message says what to do, and the exit code is 2. */
public final class UsageError extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UsageError(String message) {
        this(List.of(message));
    }

    /** Several mistakes, one on each line. */
    public UsageError(List<String> mistakes) {
        super(String.join("\n", mistakes.stream().map(Terminal::oneLine).toList()));
    }

    public static void require(boolean condition, String message) {
        if (!condition) {
            throw new UsageError(message);
        }
    }

    public List<String> lines() {
        return String.valueOf(getMessage()).lines().toList();
    }
}
