package io.splitwright.runtime.format.framing.quoted;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.text.DecimalMark;
import java.util.List;
import java.util.function.Consumer;

/** The attributes of a {@code @DelimitedInput}, which documents them, as the processor has checked them. Immutable. */
public final class Dialect implements Cloneable {
    public static final char NONE = '\0';

    /** Overrides {@code maxQuotedSize}, for reading and for writing. */
    public static final Setting<Long> MAX_QUOTED_SIZE = Setting.ofSize("splitwright.delimited.max.quoted.size");

    /** Beyond any file, and small enough to add offsets to. */
    private static final long UNLIMITED = 1L << 56;

    /** The delimiters that a header decides among, the first winning a tie. */
    public static final String USUAL_DELIMITERS = ",;\t|";

    /** As in the annotation. */
    public enum RepeatedHeader {
        AUTO,
        PASS_OVER,
        RECORD
    }

    boolean header = true;
    Tool tool = Tool.CSV;

    /** Empty until a header has decided. */
    String delimiter = "";

    boolean splitOnBlanks;
    boolean trailingDelimiter;
    boolean multiline = true;
    boolean nullInQuotes;
    String headerPrefix = "";
    int unitRows;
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

    /** Under the settings of a job. */
    public Dialect under(Settings settings) {
        return maxQuotedSize(Math.min(MAX_QUOTED_SIZE.get(settings, maxQuotedSize), UNLIMITED));
    }

    public static Dialect defaults() {
        return new Dialect();
    }

    public Dialect header(boolean value) {
        return with(copy -> copy.header = value);
    }

    public Dialect delimiter(char value) {
        return delimiterText(value == NONE ? "" : String.valueOf(value));
    }

    public Dialect delimiterText(String value) {
        return with(copy -> {
            copy.delimiter = value;
            copy.declaresDelimiter = !value.isEmpty();
        });
    }

    public Dialect splitOnBlanks(boolean value) {
        return value ? delimiter(' ').with(copy -> copy.splitOnBlanks = true) : this;
    }

    public Dialect tool(Tool value) {
        return with(copy -> copy.tool = value);
    }

    public Dialect trailingDelimiter(boolean value) {
        return with(copy -> copy.trailingDelimiter = value);
    }

    public Dialect multiline(boolean value) {
        return with(copy -> copy.multiline = value);
    }

    public Dialect nullInQuotes(boolean value) {
        return with(copy -> copy.nullInQuotes = value);
    }

    public Dialect headerPrefix(String value) {
        return with(copy -> copy.headerPrefix = value);
    }

    public Dialect unitRows(int value) {
        return with(copy -> copy.unitRows = value);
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
    public Dialect spaced() {
        return with(copy -> copy.skipsSpaces = true);
    }

    /** The dialect of a file that has no header to decide, or that is being written. */
    public Dialect settled() {
        return delimiter.isEmpty() ? trying(",") : this;
    }

    /** With a delimiter that a header may decide for. */
    public Dialect trying(String value) {
        return with(copy -> copy.delimiter = value);
    }

    /** Whether an escape is declared that doubling the quote does not already provide. */
    public boolean escapes() {
        return escape != NONE && escape != quote;
    }

    public DecimalMark knownDecimalMark() {
        return switch (decimalMark) {
            case '.' -> DecimalMark.POINT;
            case ',' -> DecimalMark.COMMA;
            default -> delimiter.equals(";") && tool == Tool.CSV ? DecimalMark.UNKNOWN : DecimalMark.LIKELY_POINT;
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

    public boolean header() {
        return header;
    }

    public Tool tool() {
        return tool;
    }

    public boolean splitOnBlanks() {
        return splitOnBlanks;
    }

    public boolean trailingDelimiter() {
        return trailingDelimiter;
    }

    public boolean multiline() {
        return multiline;
    }

    public boolean nullInQuotes() {
        return nullInQuotes;
    }

    public String headerPrefix() {
        return headerPrefix;
    }

    public int unitRows() {
        return unitRows;
    }

    public String delimiter() {
        return delimiter;
    }

    public char quote() {
        return quote;
    }

    public char escape() {
        return escape;
    }

    public String comment() {
        return comment;
    }

    public int skipLines() {
        return skipLines;
    }

    public List<String> nullTexts() {
        return nullTexts;
    }

    public char decimalMark() {
        return decimalMark;
    }

    public boolean trim() {
        return trim;
    }

    public boolean keepEmptyRows() {
        return keepEmptyRows;
    }

    public boolean shortRows() {
        return shortRows;
    }

    public RepeatedHeader repeatedHeader() {
        return repeatedHeader;
    }

    public boolean spreadsheet() {
        return spreadsheet;
    }

    public String lineEnd() {
        return lineEnd;
    }

    public long maxQuotedSize() {
        return maxQuotedSize;
    }

    public boolean skipsSpaces() {
        return skipsSpaces;
    }

    public boolean declaresDelimiter() {
        return declaresDelimiter;
    }

    public boolean declaresQuote() {
        return declaresQuote;
    }

    /** Whether a quote may be plain text, as files with tabs or bars are often written without quoting. */
    public boolean doubtsQuotes() {
        return !declaresQuote && multiline && (delimiter.equals("\t") || delimiter.equals("|"));
    }

    /** Whether the delimiter is one ASCII character, each of which ends a cell. */
    public boolean hasSimpleDelimiter() {
        return delimiter.length() == 1 && delimiter.charAt(0) < 0x80 && !splitOnBlanks;
    }

    boolean escapesOutsideQuotes() {
        return escapes() && (quote == NONE || tool.isDump());
    }
}
