package io.splitwright.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a command prints, in UTF-8: its result on {@link #out}, and all else on {@link #err}. */
public final class Terminal {
    /** For a screen that does not tell. */
    public static final int USUAL_WIDTH = 120;

    private static final Pattern LINE_BREAK = Pattern.compile("\\s*\\R\\s*");
    private static final Pattern STEERING =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u061c\\u200e\\u200f\\u202a-\\u202e\\u2066-\\u2069]");

    private final PrintStream out;
    private final PrintStream err;
    private final int width;
    private final boolean showsProgress;
    private volatile @Nullable IOException failure;

    /** Whoever read the output has gone, as {@code | head} does. That is no failure. */
    public static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Takes the columns of the screen that shows {@code out}, or 0 if none does. */
    public Terminal(OutputStream out, OutputStream err, int width, boolean showsProgress) {
        this.out = new PrintStream(new BufferedOutputStream(new Watched(out), 1 << 16), false, UTF_8);
        this.err = new PrintStream(err, true, UTF_8);
        this.width = width;
        this.showsProgress = showsProgress;
    }

    public static Terminal ofProcess() {
        String columns = System.getenv().getOrDefault("COLUMNS", "");
        int width = columns.matches("[1-9]\\d{1,3}") ? Integer.parseInt(columns) : USUAL_WIDTH;
        return new Terminal(
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                isScreen(1) ? width : 0,
                isScreen(2) && !"dumb".equals(System.getenv("TERM")));
    }

    /** Java's console says nothing of one stream alone, so it is asked only where nothing else tells. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isScreen(int descriptor) {
        String told = System.getProperty("splitwright.screens");
        if (told != null) {
            return told.contains(Integer.toString(descriptor));
        }
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString()
                    .matches("/dev/(pts/|tty).*");
        } catch (IOException e) {
            return System.console() != null;
        }
    }

    /** It is buffered until the command ends, or until {@link #flush}. */
    public PrintStream out() {
        return out;
    }

    public PrintStream err() {
        return err;
    }

    /** The columns of the screen, or 0 if the output goes to a file or a pipe. */
    public int width() {
        return width;
    }

    public boolean showsProgress() {
        return showsProgress;
    }

    /** Prints one line that is no part of the result. */
    public void note(String message) {
        out.flush();
        err.println(oneLine(message));
    }

    /** Throws what a {@code PrintStream} keeps to itself. */
    public void flush() throws IOException {
        out.flush();
        IOException failed = failure;
        if (failed != null && String.valueOf(failed.getMessage()).contains("pipe")) {
            throw new Closed();
        }
        if (failed != null) {
            throw new IOException("Cannot write the output: " + failed.getMessage(), failed);
        }
    }

    /** Text from a file, which then cannot steer the screen that shows it. */
    public static String harmless(String text) {
        return STEERING.matcher(text).replaceAll(found -> switch (found.group()) {
            case "\n" -> "\\\\n";
            case "\r" -> "\\\\r";
            case "\t" -> "\\\\t";
            default -> String.format("\\\\u%04x", (int) found.group().charAt(0));
        });
    }

    static String oneLine(String message) {
        return harmless(LINE_BREAK.matcher(message.stripTrailing()).replaceAll(" "));
    }

    /** Such as "1,024 records". */
    public static String counted(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    private final class Watched extends OutputStream {
        private final OutputStream target;

        Watched(OutputStream target) {
            this.target = target;
        }

        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            try {
                target.write(bytes, from, length);
            } catch (IOException e) {
                failure = e;
            }
        }
    }
}
