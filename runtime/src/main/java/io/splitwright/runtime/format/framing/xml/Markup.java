package io.splitwright.runtime.format.framing.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.Words;
import java.io.IOException;
import java.util.Arrays;

/** Moves a window over XML, and keeps what it passes. It only tells tags from what looks like them, and expands nothing. */
final class Markup {
    enum Kind {
        START,
        EMPTY,
        END,
        OTHER
    }

    static final String ADVICE = ". The file is cut off, or is not well-formed XML";

    final RecordBuffer kept = new RecordBuffer(ISO_8859_1);
    private final Window in;
    private final byte[] name;
    private final long longest;

    /** Takes the name of the records, and the most bytes that an element of that name or any one markup may have. */
    Markup(Window in, byte[] name, long longest) {
        this.in = in;
        this.name = name;
        this.longest = longest;
    }

    /** Moves to the next {@code <}, or gives false at the end of the file. */
    boolean toMarkup(boolean keeps) throws IOException {
        return find('<', keeps);
    }

    /** Whether a tag of the records' name is at the position, after {@code opening}. */
    boolean isAt(String opening) throws IOException {
        return startsWith(opening)
                && in.require(opening.length() + name.length + 1)
                && isName(in.bytes(), in.position() + opening.length());
    }

    /** Keeps the record that starts at the position, and nothing else. Gives the size of its start tag. */
    int takeElement() throws IOException {
        kept.setSize(0);
        int from = in.position();
        int end = endOfPlainElement(in.bytes(), from, in.limit());
        if (end >= 0) {
            keep(end);
            return endOfTag(in.bytes(), from, end) - from;
        }
        int depth = takeTag() == Kind.START ? 1 : 0;
        int startTag = kept.size();
        while (depth > 0) {
            if (!toMarkup(true)) {
                throw new FramingException("the file ends within this element" + ADVICE);
            }
            boolean isNamed = isAt("<") || isAt("</");
            Kind kind = take();
            if (isNamed && kind != Kind.EMPTY) {
                depth += kind == Kind.START ? 1 : -1;
            }
        }
        return startTag;
    }

    /** The end of a record that holds only tags and text, or -1 if it holds more or does not end before the limit. */
    private int endOfPlainElement(byte[] bytes, int from, int limit) {
        int depth = 0;
        for (int at = from; at + 1 < limit && bytes[at + 1] != '!' && bytes[at + 1] != '?'; ) {
            int end = endOfTag(bytes, at, limit);
            if (end < 0) {
                return -1;
            }
            boolean closes = bytes[at + 1] == '/';
            int nameStart = at + (closes ? 2 : 1);
            if (nameStart + name.length < end && isName(bytes, nameStart)) {
                depth += closes ? -1 : bytes[end - 2] == '/' ? 0 : 1;
            }
            if (depth == 0) {
                return end;
            }
            at = Words.indexOf(bytes, end, limit, (byte) '<');
        }
        return -1;
    }

    /** The index after the tag that starts at {@code from}, or -1 if it holds a {@code <} or does not end before the limit. */
    private static int endOfTag(byte[] bytes, int from, int limit) {
        int quote = 0;
        for (int at = from + 1; at < limit; at++) {
            byte next = bytes[at];
            if (next > '>') {
                continue; // Most bytes of a name are.
            }
            if (next == '<') {
                break;
            } else if (quote != 0) {
                quote = next == quote ? 0 : quote;
            } else if (next == '"' || next == '\'') {
                quote = next;
            } else if (next == '>') {
                return at + 1;
            }
        }
        return -1;
    }

    private boolean isName(byte[] bytes, int from) {
        byte after = bytes[from + name.length];
        return bytes[from] == name[0]
                && (after == '>' || after == '/' || (after >= 0 && after <= ' '))
                && Arrays.equals(bytes, from, from + name.length, name, 0, name.length);
    }

    /** Passes the markup that starts at the position. */
    Kind take() throws IOException {
        if (startsWith("<?")) {
            takeSection("<?", "?>");
        } else if (!startsWith("<!")) {
            return takeTag();
        } else if (startsWith("<!--")) {
            takeSection("<!--", "-->");
        } else if (startsWith("<![CDATA[")) {
            takeSection("<![CDATA[", "]]>");
        } else {
            throw new FramingException("a declaration such as <!DOCTYPE stands after the first element" + ADVICE);
        }
        return Kind.OTHER;
    }

    /** Passes a document type declaration, with the declarations within it. */
    void takeDoctype() throws IOException {
        int depth = 0;
        do {
            if (startsWith("<!--") || startsWith("<?")) {
                take();
                continue;
            }
            int next = takeByte();
            if (next == '"' || next == '\'') {
                takeSection("", Character.toString(next));
            } else if (next == '<' || next == '>') {
                depth += next == '<' ? 1 : -1;
            }
        } while (depth > 0);
    }

    /** Passes the next {@code last}, or gives false at the end of the file. */
    boolean takeThrough(char last) throws IOException {
        return find(last, true) && takeByte() == last;
    }

    boolean keptEndsWith(String end) {
        return kept.size() >= end.length() && matches(kept.bytes(), kept.size() - end.length(), end);
    }

    boolean startsWith(String text) throws IOException {
        return in.require(text.length()) && matches(in.bytes(), in.position(), text);
    }

    /** The first bytes that are kept, each as a character. */
    String text(int size) {
        return new String(kept.bytes(), 0, size, ISO_8859_1);
    }

    private Kind takeTag() throws IOException {
        Kind kind = startsWith("</") ? Kind.END : Kind.START;
        takeByte();
        int quote = 0;
        while (in.require(1)) {
            byte[] bytes = in.bytes();
            for (int at = in.position(); at < in.limit(); at++) {
                byte next = bytes[at];
                if (next == '<') {
                    // The search after a cut relies on this.
                    throw new FramingException("a tag holds a <, at offset " + in.offsetOf(at) + ADVICE);
                } else if (quote != 0) {
                    quote = next == quote ? 0 : quote;
                } else if (next == '"' || next == '\'') {
                    quote = next;
                } else if (next == '>') {
                    keep(at + 1);
                    return kind == Kind.START && keptEndsWith("/>") ? Kind.EMPTY : kind;
                }
            }
            keep(in.limit());
        }
        throw new FramingException("the file ends within a tag" + ADVICE);
    }

    private void takeSection(String opening, String end) throws IOException {
        keep(in.position() + opening.length());
        int body = kept.size();
        do {
            if (!takeThrough(end.charAt(end.length() - 1))) {
                throw new FramingException("the file ends where " + end + " is still to come" + ADVICE);
            }
        } while (kept.size() - body < end.length() || !keptEndsWith(end));
    }

    private int takeByte() throws IOException {
        if (!in.require(1)) {
            throw new FramingException("the file ends within a declaration" + ADVICE);
        }
        keep(in.position() + 1);
        return in.bytes()[in.position() - 1];
    }

    private boolean find(char wanted, boolean keeps) throws IOException {
        while (in.require(1)) {
            int at = Words.indexOf(in.bytes(), in.position(), in.limit(), (byte) wanted);
            if (keeps) {
                keep(at);
            }
            in.moveTo(at);
            if (at < in.limit()) {
                return true;
            }
        }
        return false;
    }

    private void keep(int to) throws FramingException {
        if ((long) kept.size() + to - in.position() > longest) {
            throw new FramingException(
                    "an element, a comment or other markup does not end within " + longest
                            + " bytes. If it can be that large, raise maxRecordSize or the setting splitwright.record.max.size");
        }
        kept.put(in.bytes(), in.position(), to);
        in.moveTo(to);
    }

    private static boolean matches(byte[] bytes, int from, String text) {
        for (int i = 0; i < text.length(); i++) {
            if (bytes[from + i] != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}
