package io.splitwright.runtime.format.binding.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.format.text.FieldSyntax;
import io.splitwright.runtime.format.text.MeteredText;
import io.splitwright.runtime.format.text.TextField;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;

/** The groups of one line after the other, as fields. */
public final class Groups {
    private final LinePattern declared;
    private final Matcher matcher;
    private final MeteredText line = new MeteredText();
    private final List<TextField> fields;

    Groups(LinePattern declared) {
        this.declared = declared;
        this.matcher = declared.pattern().matcher("");
        FieldSyntax syntax = new FieldSyntax(UTF_8, declared.mark(), declared.nullTexts(), false);
        this.fields = declared.groups().stream()
                .map(name -> new TextField("group \"" + name + "\"", syntax))
                .toList();
    }

    /** The field of the component at an index. */
    public TextField get(int index) {
        return fields.get(index);
    }

    /** What its group matched; nothing if it took no part. */
    String text(int index) {
        return Objects.requireNonNullElse(matcher.group(declared.groups().get(index)), "");
    }

    /** Moves to a line, or throws a {@link BadRecordException}. */
    void match(String text) {
        boolean matches;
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
        for (int i = 0; i < fields.size(); i++) {
            byte[] bytes = text(i).getBytes(UTF_8);
            fields.get(i).at(bytes, 0, bytes.length);
        }
    }
}
