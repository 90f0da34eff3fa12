package io.splitwright.runtime.format.listing;

import java.text.Normalizer;
import java.util.regex.Pattern;

/**
 * An {@code include} pattern. It ignores letter case and how accents are encoded, and matches a file's name or, if it holds a {@code /}, its
 * relative path. The processor checks patterns with this same class, so it uses nothing but the JDK.
 */
public final class Glob {
    private final String text;
    private final Pattern pattern;
    private final boolean wholePath;

    private Glob(String text, String regex) {
        this.text = text;
        this.pattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.DOTALL);
        this.wholePath = text.indexOf('/') >= 0;
    }

    /**
     * Reads {@code *}, {@code **}, {@code ?}, {@code [a-z]}, {@code [!a]}, <code>{a,b}</code> and backslash escapes.
     *
     * @throws IllegalArgumentException if the pattern is malformed or could match nothing; the message is the cause
     */
    public static Glob compile(String text) {
        if (text.isEmpty()) {
            throw new IllegalArgumentException("it is empty");
        }
        if (text.startsWith("/") || text.startsWith("./") || text.startsWith("../")) {
            throw new IllegalArgumentException("it must begin with a name below the input directory");
        }
        if (text.endsWith("/")) {
            throw new IllegalArgumentException("it ends in /, but it must match files; add ** for all files below");
        }
        return new Glob(text, new Translation(composed(text)).regex());
    }

    /** Whether it matches the file at this path below the input directory. */
    public boolean matches(String relativePath) {
        String path = composed(relativePath);
        int from = wholePath ? 0 : path.lastIndexOf('/') + 1;
        return pattern.matcher(path).region(from, path.length()).matches();
    }

    /** Whether the pattern spells out the first character of a file's name as this one. */
    boolean startsNameWith(char first) {
        return text.charAt(text.lastIndexOf('/') + 1) == first;
    }

    /** One spelling for each accented letter. A Mac stores it as the letter and then the accent. */
    public static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    @Override
    public String toString() {
        return text;
    }

    private static final class Translation {
        private final String text;
        private final StringBuilder regex = new StringBuilder();
        private int at;
        private int openBraces;

        Translation(String text) {
            this.text = text;
        }

        String regex() {
            while (at < text.length()) {
                boolean startsName = at == 0 || "/{,".indexOf(text.charAt(at - 1)) >= 0;
                if (take('*')) {
                    stars(startsName);
                } else if (take('?')) {
                    regex.append("[^/]");
                } else if (take('[')) {
                    characterClass();
                } else if (take('{')) {
                    openBraces++;
                    regex.append("(?:");
                } else if (take('}')) {
                    require(openBraces-- > 0, "a } has no { before it");
                    regex.append(')');
                } else if (openBraces > 0 && take(',')) {
                    regex.append('|');
                } else {
                    append(literal());
                }
            }
            require(openBraces == 0, "a { is not closed");
            return regex.toString();
        }

        private void stars(boolean startsName) {
            boolean crosses = false;
            while (take('*')) {
                crosses = true;
            }
            // As in shells, **/ also stands for no directory at all.
            regex.append(!crosses ? "[^/]*" : startsName && take('/') ? "(?:.*/)?" : ".*");
        }

        private void characterClass() {
            regex.append(take('!') || take('^') ? "(?!/)[^" : "(?!/)[");
            require(!take(']'), "a [] holds no character");
            do {
                require(at < text.length(), "a [ is not closed");
                int first = literal();
                append(first);
                if (at + 1 < text.length() && text.charAt(at + 1) != ']' && take('-')) {
                    int last = literal();
                    require(first <= last, "a range in [] runs backwards");
                    regex.append('-');
                    append(last);
                }
            } while (!take(']'));
            regex.append(']');
        }

        private int literal() {
            if (take('\\')) {
                require(at < text.length(), "it ends in a backslash that escapes nothing");
            }
            int codePoint = text.codePointAt(at);
            at += Character.charCount(codePoint);
            return codePoint;
        }

        private void append(int codePoint) {
            regex.append("\\x{").append(Integer.toHexString(codePoint)).append('}');
        }

        private boolean take(char expected) {
            boolean found = at < text.length() && text.charAt(at) == expected;
            at += found ? 1 : 0;
            return found;
        }

        private static void require(boolean condition, String cause) {
            if (!condition) {
                throw new IllegalArgumentException(cause);
            }
        }
    }
}
