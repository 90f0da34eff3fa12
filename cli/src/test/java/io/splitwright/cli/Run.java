package io.splitwright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.cli.shell.Terminal;
import java.io.ByteArrayOutputStream;
import java.util.stream.Stream;

/** A command line that was run in this process. */
public record Run(int exit, String out, String err) {
    /** As in a pipe. Takes paths and numbers as well as text. */
    public static Run of(Object... arguments) {
        return onScreen(0, arguments);
    }

    public static Run onScreen(int width, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        try {
            int exit = Splitwright.run(
                    new Terminal(out, err, width, width > 0),
                    Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
            return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
        } finally {
            Thread.currentThread().setContextClassLoader(loader);
        }
    }
}
