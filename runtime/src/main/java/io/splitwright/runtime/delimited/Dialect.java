package io.splitwright.runtime.delimited;

import io.splitwright.runtime.field.DecimalMark;
import java.util.List;
import java.util.function.Consumer;

/** The attributes of a {@code @DelimitedInput}, which documents them, as the processor has checked them. Immutable. */
public final class Dialect implements Cloneable {
    static final char NONE = '\0';

    /** The delimiters that a header decides among, the first winning a tie. */
    static final String USUAL_DELIMITERS = ",;\t|";

    /** As in the annotation. */
    public enum RepeatedHeader {
        AUTO,
        PASS_OVER,
        RECORD
    }

    boolean header = true;
    char delimiter = NONE;
    char quote = '"';
    char escape = NONE;
    String comment = "";
    int skipLines;
    List<String> nullTexts = List.of();
    char decimalMark = NONE;
    boolean trim;
    boolean keepEmptyRows;
    boolean shortRows;
    RepeatedHeader repeatedHeader = RepeatedHeader.AUTO;
    boolean spreadsheet;
    String lineEnd = "\n";
    long maxQuotedSize = 1 << 20;

    /** Whether spaces before a cell are dropped: by {@code trim}, or as part of a delimiter that a header has shown. */
    boolean skipsSpaces;

    /** Whether the declaration names the delimiter and the quote, so that neither is in doubt. */
    boolean declaresDelimiter;

    boolean declaresQuote;

    private Dialect() {}

    public static Dialect defaults() {
        return new Dialect();
    }

    public Dialect header(boolean value) {
        return with(copy -> copy.header = value);
    }

    public Dialect delimiter(char value) {
        return with(copy -> {
            copy.delimiter = value;
            copy.declaresDelimiter = value != NONE;
        });
    }

    public Dialect quote(char value) {
        return with(copy -> {
            copy.quote = value;
            copy.declaresQuote = true;
        });
    }

    public Dialect repeatedHeader(RepeatedHeader value) {
        return with(copy -> copy.repeatedHeader = value);
    }

    public Dialect escape(char value) {
        return with(copy -> copy.escape = value);
    }

    public Dialect comment(String value) {
        return with(copy -> copy.comment = value);
    }

    public Dialect skipLines(int value) {
        return with(copy -> copy.skipLines = value);
    }

    public Dialect nullText(String... values) {
        return with(copy -> copy.nullTexts = List.of(values));
    }

    public Dialect decimalMark(char value) {
        return with(copy -> copy.decimalMark = value);
    }

    public Dialect trim(boolean value) {
        return with(copy -> {
            copy.trim = value;
            copy.skipsSpaces = value;
        });
    }

    public Dialect keepEmptyRows(boolean value) {
        return with(copy -> copy.keepEmptyRows = value);
    }

    public Dialect shortRows(boolean value) {
        return with(copy -> copy.shortRows = value);
    }

    public Dialect spreadsheet(boolean value) {
        return with(copy -> copy.spreadsheet = value);
    }

    public Dialect lineEnd(String value) {
        return with(copy -> copy.lineEnd = value);
    }

    public Dialect maxQuotedSize(long value) {
        return with(copy -> copy.maxQuotedSize = value);
    }

    /** For a file whose header is spelled like {@code id, name, city}. */
    Dialect spaced() {
        return with(copy -> copy.skipsSpaces = true);
    }

    /** The dialect of a file that has no header to decide, or that is being written. */
    Dialect settled() {
        return delimiter == NONE ? trying(',') : this;
    }

    /** With a delimiter that a header may decide for. */
    Dialect trying(char value) {
        return with(copy -> copy.delimiter = value);
    }

    /** Whether an escape is declared that doubling the quote does not already provide. */
    boolean escapes() {
        return escape != NONE && escape != quote;
    }

    DecimalMark knownDecimalMark() {
        return switch (decimalMark) {
            case '.' -> DecimalMark.POINT;
            case ',' -> DecimalMark.COMMA;
            default -> delimiter == ';' ? DecimalMark.UNKNOWN : DecimalMark.LIKELY_POINT;
        };
    }

    private Dialect with(Consumer<Dialect> change) {
        try {
            Dialect copy = (Dialect) clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
