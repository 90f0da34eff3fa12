package io.splitwright.runtime.format.binding.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.format.text.FieldSyntax;
import io.splitwright.runtime.format.text.MeteredText;
import io.splitwright.runtime.format.text.TextField;
import io.splitwright.runtime.format.text.Words;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** The groups of one line after the other, as fields. */
public final class Groups {
    private final LinePattern declared;
    private final Matcher matcher;
    private final MeteredText line = new MeteredText();
    private final TextField[] fields;

    /** Which fields have yet to move to the current line. A query may ask for few. */
    private final boolean[] isBehind;

    /** The line's bytes if they are its characters, one for one. */
    private byte @Nullable [] ascii;

    private int asciiStart;

    Groups(LinePattern declared) {
        this.declared = declared;
        this.matcher = declared.pattern().matcher("");
        FieldSyntax syntax = new FieldSyntax(UTF_8, declared.mark(), declared.nullTexts(), false);
        this.fields = declared.groups().stream()
                .map(name -> new TextField("group \"" + name + "\"", syntax))
                .toArray(TextField[]::new);
        this.isBehind = new boolean[fields.length];
    }

    /** The field of the component at an index. */
    public TextField get(int index) {
        if (isBehind[index]) {
            isBehind[index] = false;
            move(index);
        }
        return fields[index];
    }

    private void move(int index) {
        if (ascii == null) {
            byte[] bytes = text(index).getBytes(UTF_8);
            fields[index].at(bytes, 0, bytes.length);
        } else {
            String name = declared.groups().get(index);
            // Both are -1 for a group that took no part.
            fields[index].at(
                    ascii, asciiStart + Math.max(0, matcher.start(name)), asciiStart + Math.max(0, matcher.end(name)));
        }
    }

    /** As {@link #match(String)}, for a line that was decoded from a range. */
    void match(String text, byte[] bytes, int from, int to, boolean keepsAscii) {
        match(text);
        ascii = keepsAscii && Words.isAscii(bytes, from, to) ? bytes : null;
        asciiStart = from;
    }

    /** What its group matched; nothing if it took no part. */
    String text(int index) {
        return Objects.requireNonNullElse(matcher.group(declared.groups().get(index)), "");
    }

    /** Moves to a line, or throws a {@link BadRecordException}. */
    void match(String text) {
        boolean matches;
        Arrays.fill(isBehind, false);
        try {
            matches = matcher.reset(line.reset(text)).matches();
        } catch (MeteredText.OutOfSteps e) {
            throw new BadRecordException(
                    "the pattern takes too many steps on " + Excerpts.quote(text) + MeteredText.ADVICE, e);
        } catch (StackOverflowError e) {
            throw new BadRecordException("the pattern repeats a group too often for the stack on "
                    + Excerpts.quote(text) + ". Make the repeat possessive, as with (?:a|b)*+ for (?:a|b)*");
        }
        if (!matches) {
            throw new BadRecordException("the line " + Excerpts.quote(text) + " does not match the pattern"
                    + (matcher.hitEnd() ? ", and may be cut off" : ""));
        }
        ascii = null;
        Arrays.fill(isBehind, true);
    }
}
