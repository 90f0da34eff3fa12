package io.splitwright.processor.framing;

import static io.splitwright.annotations.DelimitedInput.NONE;

import com.palantir.javapoet.CodeBlock;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.DelimitedInput.Dialect;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.RowMarks;
import io.splitwright.processor.read.Values;
import io.splitwright.runtime.format.FileShape;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Checks the attributes that make up the runtime's {@code Dialect}, and gives the calls that set them. */
public final class DialectReader {
    private static final List<String> MARKS = List.of("delimiter", "quote", "escape");
    private static final int LONGEST_COMMENT = 4;
    private static final int LONGEST_DELIMITER = 16;
    private static final int LONGEST_PREFIX = 40;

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
        checkDelimiter();
        checkDialect();
        checkHeaderRows();
        checkComment();
        for (String name : List.of(
                "header",
                "trim",
                "keepEmptyRows",
                "shortRows",
                "spreadsheet",
                "splitOnBlanks",
                "trailingDelimiter",
                "multiline",
                "nullInQuotes")) {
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

        List<String> nullTexts = RowMarks.nullTexts(annotation, annotation, charset, context);
        pass("nullText", nullTexts.stream().map(Code::string).collect(CodeBlock.joining(", ")));
        Values.size(annotation, "maxQuotedSize", context).ifPresent(size -> pass("maxQuotedSize", Code.size(size)));
        if (annotation.bool("spreadsheet") && annotation.character("quote") != '"') {
            conflict("spreadsheet", "quote", "spreadsheets read only double quotes");
        } else if (annotation.bool("spreadsheet") && mark("escape") != NONE && mark("escape") != '"') {
            conflict("spreadsheet", "escape", "spreadsheets read no escapes");
        }
        return List.copyOf(calls);
    }

    private void checkDelimiter() {
        String text = annotation.string("delimiterText");
        pass("delimiterText", Code.string(text));
        if (annotation.isSet("delimiterText")) {
            String marks = "\r\n\u0085\uFEFF" + NONE + mark("quote") + mark("escape") + annotation.string("comment");
            require(
                    !text.isEmpty()
                            && text.getBytes(StandardCharsets.UTF_8).length <= LONGEST_DELIMITER
                            && charset.newEncoder().canEncode(text)
                            && text.chars().noneMatch(c -> marks.indexOf(c) >= 0)
                            && !text.matches(RowMarks.isDump(annotation) ? ".*\\p{Alnum}.*" : "\\p{Alnum}"),
                    "delimiterText",
                    "it must be 1 to " + LONGEST_DELIMITER + " bytes of text in " + charset
                            + ", with no line break, quote, escape or comment mark, and no letter or digit alone or in a dump");
            refuse("delimiterText", "each says what separates cells", "delimiter", "splitOnBlanks");
            if (!text.equals(text.stripLeading())) {
                refuse("delimiterText", "the delimiter starts with a blank", "trim");
            }
        }
        if (annotation.bool("splitOnBlanks")) {
            refuse("splitOnBlanks", "blanks separate cells", "delimiter", "trim", "trailingDelimiter", "spreadsheet");
        }
        if (!annotation.bool("multiline")) {
            refuse("multiline", "a quoted cell then ends with its line", "maxQuotedSize");
        }
        if (mark("quote") == NONE && !annotation.bool("multiline")) {
            conflict("multiline", "quote = NONE", "nothing is quoted");
        }
        if (mark("quote") == NONE && annotation.bool("nullInQuotes") && RowMarks.dialect(annotation) != Dialect.SPARK) {
            conflict("nullInQuotes", "quote = NONE", "nothing is quoted");
        }
    }

    private void checkDialect() {
        Dialect dialect = RowMarks.dialect(annotation);
        if (dialect != Dialect.CSV) {
            calls.add(CodeBlock.of("tool($T.$L)", Names.runtime("format.framing.quoted", "Tool"), dialect));
        }
        if (!RowMarks.isDump(annotation)) {
            return;
        }
        String cause = "that tool reads no such files";
        refuse("dialect", cause, "trim", "spreadsheet", "splitOnBlanks", "multiline");
        if (dialect != Dialect.MYSQL && mark("quote") != NONE) {
            conflict("dialect", "quote", cause);
        }
        if (dialect == Dialect.POSTGRES_TEXT && mark("escape") != '\\') {
            conflict("dialect", "escape", cause);
        }
        if ("n".getBytes(FileShape.text(charset).bufferCharset())[0] != 'n') {
            conflict("dialect", "charset", cause);
        }
    }

    private void checkHeaderRows() {
        String prefix = annotation.string("headerPrefix");
        String comment = annotation.string("comment");
        require(
                prefix.isEmpty()
                        || (prefix.length() <= LONGEST_PREFIX
                                && prefix.lines().toList().equals(List.of(prefix))
                                && charset.newEncoder().canEncode(prefix)
                                && !comment.isEmpty()
                                && (prefix.startsWith(comment) || comment.startsWith(prefix))),
                "headerPrefix",
                "it must start as a comment does, and have at most " + LONGEST_PREFIX + " characters on one line");
        pass("headerPrefix", Code.string(prefix));
        require(annotation.integer("unitRows") >= 0, "unitRows", "it is negative");
        pass("unitRows", annotation.integer("unitRows"));
        for (String name : List.of("headerPrefix", "unitRows")) {
            if (annotation.isSet(name) && !annotation.bool("header")) {
                conflict(name, "header = false", "there is no header");
            }
        }
    }

    private void refuse(String name, String cause, String... others) {
        Stream.of(others).filter(annotation::isSet).forEach(other -> conflict(name, other, cause));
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
        if (mark > '~' && name.equals("delimiter")) {
            require(
                    mark != 0x85 && mark != 0xFEFF && charset.newEncoder().canEncode(mark),
                    name,
                    charset + " has no such character, or it ends or starts a line");
        } else if (mark > '~' || Character.isLetterOrDigit(mark) || mark == '\r' || mark == '\n') {
            require(
                    false,
                    name,
                    "it must be no letter, digit or line break, and only the delimiter can be outside ASCII");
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

    /** A mark as it is written. */
    private char mark(String name) {
        char mark = annotation.character(name);
        return mark == NONE && name.equals("delimiter") ? (RowMarks.delimiter(annotation) + ",").charAt(0) : mark;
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
