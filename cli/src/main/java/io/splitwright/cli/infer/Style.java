package io.splitwright.cli.infer;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.cli.source.Code;
import io.splitwright.cli.source.SourceAnnotation;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.framing.quoted.Tool;

/**
 * The marks that divide a file into rows and cells.
 *
 * @param delimiter {@link #BLANKS} for any run of spaces and tabs
 * @param comment what such a line starts with, or nothing
 */
record Style(String delimiter, Quoting quoting, boolean trim, String comment) {
    static final String BLANKS = " \t";

    /** How a cell holds the marks themselves. */
    enum Quoting {
        DOUBLED(Tool.CSV, '"', Dialect.NONE),
        BACKSLASH(Tool.CSV, '"', '\\'),
        WITHIN_LINES(Tool.CSV, '"', Dialect.NONE),
        APOSTROPHES(Tool.CSV, '\'', Dialect.NONE),
        NONE(Tool.CSV, Dialect.NONE, Dialect.NONE),
        BARE_BACKSLASH(Tool.CSV, Dialect.NONE, '\\'),
        POSTGRES_TEXT(Tool.POSTGRES_TEXT, Dialect.NONE, '\\'),
        MYSQL(Tool.MYSQL, Dialect.NONE, '\\'),
        HIVE(Tool.HIVE, Dialect.NONE, Dialect.NONE);

        final Tool tool;
        final char quote;
        final char escape;

        Quoting(Tool tool, char quote, char escape) {
            this.tool = tool;
            this.quote = quote;
            this.escape = escape;
        }
    }

    boolean isDump() {
        return quoting.tool.isDump();
    }

    boolean hasUsualDelimiter() {
        return delimiter.length() == 1 && Dialect.USUAL_DELIMITERS.contains(delimiter);
    }

    Style delimitedBy(String other) {
        return new Style(other, quoting, trim, comment);
    }

    Style trimming() {
        return new Style(delimiter, quoting, true, comment);
    }

    Dialect dialect() {
        Dialect dialect = Dialect.defaults()
                .tool(quoting.tool)
                .delimiterText(delimiter)
                .splitOnBlanks(delimiter.equals(BLANKS))
                .quote(quoting.quote)
                .escape(quoting.escape)
                .multiline(quoting != Quoting.WITHIN_LINES)
                .trim(trim)
                .comment(comment)
                .maxQuotedSize(FileShape.DEFAULT_MAX_RECORD_SIZE);
        return isDump() ? dialect.nullText("\\N") : dialect;
    }

    /** Sets what differs from the defaults, but for the comment. A delimiter may be left to each file's header. */
    void declare(SourceAnnotation layout, boolean withDelimiter) {
        if (isDump()) {
            layout.with("dialect", DelimitedInput.Dialect.valueOf(quoting.name()));
            return;
        }
        if (delimiter.equals(BLANKS)) {
            layout.with("splitOnBlanks", true);
        } else if (delimiter.length() > 1) {
            layout.with("delimiterText", delimiter);
        } else if (withDelimiter && !delimiter.equals(",")) {
            layout.with("delimiter", delimiter.charAt(0));
        }
        if (quoting.quote != '"') {
            layout.with(
                    "quote",
                    quoting.quote == Dialect.NONE ? Code.constant(DelimitedInput.class, "NONE") : quoting.quote);
        }
        if (quoting.escape != Dialect.NONE) {
            layout.with("escape", quoting.escape);
        }
        if (quoting == Quoting.WITHIN_LINES) {
            layout.with("multiline", false);
        }
        if (trim) {
            layout.with("trim", true);
        }
    }
}
