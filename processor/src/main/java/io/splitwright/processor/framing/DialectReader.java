package io.splitwright.processor.framing;

import static io.splitwright.annotations.DelimitedInput.NONE;

import com.palantir.javapoet.CodeBlock;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.Values;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Checks the attributes that make up the runtime's {@code Dialect}, and gives the calls that set them. */
public final class DialectReader {
    private static final List<String> MARKS = List.of("delimiter", "quote", "escape");
    private static final int LONGEST_COMMENT = 4;

    private final Attributes annotation;
    private final Charset charset;
    private final Context context;
    private final List<CodeBlock> calls = new ArrayList<>();

    public DialectReader(Attributes annotation, Charset charset, Context context) {
        this.annotation = annotation;
        this.charset = charset;
        this.context = context;
    }

    public List<CodeBlock> read() {
        for (String name : MARKS) {
            checkMark(name, annotation.character(name));
            pass(name, Code.character(annotation.character(name)));
        }
        checkMarksDiffer();
        checkComment();
        for (String name : List.of("header", "trim", "keepEmptyRows", "shortRows", "spreadsheet")) {
            pass(name, annotation.bool(name));
        }
        pass(
                "repeatedHeader",
                CodeBlock.of(
                        "$T.$L",
                        Names.runtime("format.framing.quoted", "Dialect").nestedClass("RepeatedHeader"),
                        annotation.constant("repeatedHeader", DelimitedInput.RepeatedHeader.class)));
        if (annotation.isSet("repeatedHeader") && !annotation.bool("header")) {
            conflict("repeatedHeader", "header = false", "there is no header to repeat");
        }
        require(annotation.integer("skipLines") >= 0, "skipLines", "it is negative");
        pass("skipLines", annotation.integer("skipLines"));

        char decimalMark = annotation.character("decimalMark");
        require(decimalMark == NONE || decimalMark == '.' || decimalMark == ',', "decimalMark", "it is not '.' or ','");
        pass("decimalMark", Code.character(decimalMark));

        String lineEnd = annotation.string("lineEnd");
        require(Set.of("\n", "\r\n", "\r").contains(lineEnd), "lineEnd", "it is not \\n, \\r\\n or \\r");
        pass("lineEnd", Code.string(lineEnd));

        List<String> nullTexts = annotation.list("nullText", String.class);
        nullTexts.forEach(this::checkNullText);
        pass("nullText", nullTexts.stream().map(Code::string).collect(CodeBlock.joining(", ")));
        Values.size(annotation, "maxQuotedSize", context).ifPresent(size -> pass("maxQuotedSize", Code.size(size)));
        if (annotation.bool("spreadsheet") && annotation.character("quote") != '"') {
            conflict("spreadsheet", "quote", "spreadsheets read only double quotes");
        } else if (annotation.bool("spreadsheet") && mark("escape") != NONE && mark("escape") != '"') {
            conflict("spreadsheet", "escape", "spreadsheets read no escapes");
        }
        return List.copyOf(calls);
    }

    private void checkComment() {
        String comment = annotation.string("comment");
        require(comment.length() <= LONGEST_COMMENT, "comment", "it has over " + LONGEST_COMMENT + " characters");
        comment.chars().forEach(mark -> checkMark("comment", (char) mark));
        MARKS.stream()
                .filter(other -> comment.indexOf(mark(other)) >= 0)
                .forEach(other -> conflict("comment", other, "both hold " + Code.character(mark(other))));
        pass("comment", Code.string(comment));
    }

    private void checkMark(String name, char mark) {
        boolean isSpace = mark == ' ' || mark == '\t';
        if (mark > '~' || Character.isLetterOrDigit(mark) || mark == '\r' || mark == '\n') {
            require(false, name, "it must be an ASCII character other than a letter, a digit or a line break");
        } else if (isSpace && !name.equals("delimiter")) {
            require(false, name, "only the delimiter can be a space or a tab");
        } else {
            require(charset.newEncoder().canEncode(mark), name, charset + " has no such character");
        }
    }

    private void checkMarksDiffer() {
        for (int i = 0; i < MARKS.size(); i++) {
            for (String second : MARKS.subList(i + 1, MARKS.size())) {
                String first = MARKS.get(i);
                if (mark(first) == NONE || mark(first) != mark(second)) {
                    continue;
                }
                if (second.equals("quote")) {
                    context.error(
                            annotation.site(annotation.isSet(first) ? first : second),
                            Problem.DELIMITER_IS_QUOTE,
                            Code.character(mark(first)));
                } else if (!(first.equals("quote") && second.equals("escape"))) { // That is how RFC 4180 escapes.
                    conflict(second, first, "both are " + Code.character(mark(first)));
                }
            }
        }
    }

    private void checkNullText(String text) {
        String delimiters = annotation.character("delimiter") == NONE && annotation.bool("header") ? ",;\t|" : "";
        String marks = "\r\n" + delimiters + mark("delimiter") + mark("quote");
        String escape = String.valueOf(mark("escape"));
        boolean standsBare = text.chars().noneMatch(c -> marks.indexOf(c) >= 0)
                && text.equals(text.strip())
                && (annotation.string("comment").isEmpty() || !text.startsWith(annotation.string("comment")))
                && !text.endsWith(escape)
                && !text.contains(escape + escape)
                && charset.newEncoder().canEncode(text);
        require(standsBare, "nullText", "it could not stand in a cell without quotes");
    }

    /** A mark as it is written. */
    private char mark(String name) {
        char mark = annotation.character(name);
        return mark == NONE && name.equals("delimiter") ? ',' : mark;
    }

    private void pass(String name, Object value) {
        if (annotation.isSet(name)) {
            calls.add(CodeBlock.of("$L($L)", name, value));
        }
    }

    private void require(boolean holds, String name, String cause) {
        if (!holds) {
            context.error(annotation.site(name), Problem.BAD_ATTRIBUTE, name, cause);
        }
    }

    private void conflict(String name, String other, String cause) {
        context.error(annotation.site(name), Problem.CONFLICTING_ATTRIBUTES, name, other, cause);
    }
}
