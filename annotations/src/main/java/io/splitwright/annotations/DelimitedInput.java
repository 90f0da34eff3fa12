package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a record that stands for one row of a CSV or another delimited file, as in RFC 4180. Quoted cells may hold
 * line breaks, and files are still cut and read in parallel.
 *
 * <p>Each component binds to the column of its name, ignoring letter case, spaces and underscores; see {@link Column}.
 * The quote, the escape and the characters of the comment are ASCII, and none is a letter or a digit.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface DelimitedInput {
    /** For {@link #quote}: no character. Any attribute is unset by leaving it out. */
    char NONE = '\0';

    /**
     * Globs for the files to read; none means every file. They ignore letter case and match the file's name or, if
     * they hold a {@code /}, its relative path. Only {@code **} crosses a {@code /}.
     */
    String[] include() default {};

    /** Whether directories below an input directory are read too. */
    boolean recursive() default true;

    /** A tool whose text format the files have. It sets the defaults of the other attributes, which override it. */
    Dialect dialect() default Dialect.CSV;

    /** The charset of the files. */
    String charset() default "UTF-8";

    /**
     * Whether each file names its columns. The header is the first line that names every component's column, and title
     * rows above it are passed over. Without one, columns go by position.
     */
    boolean header() default true;

    /**
     * What a header that stands in a comment starts with, such as {@code "#"} or {@code "#Fields:"}. Its first character
     * is the default {@link #comment}.
     */
    String headerPrefix() default "";

    /** How many rows below the header hold units or descriptions. They are passed over, and written as empty lines. */
    int unitRows() default 0;

    /**
     * What separates cells. Undeclared, each file's header decides among comma, semicolon, tab and bar, and a space
     * after each one in it counts as part of the delimiter. A comma is written, and is read where there is no header.
     */
    char delimiter() default NONE;

    /** A delimiter of several characters, such as {@code "||"}, with up to 16 bytes in UTF-8. */
    String delimiterText() default "";

    /** Whether any run of spaces and tabs separates cells. Those at the ends of a line are dropped. A space is written. */
    boolean splitOnBlanks() default false;

    /** Whether the header, the rows or both may end with a delimiter. A file's rows must agree. It is written after all. */
    boolean trailingDelimiter() default false;

    /** Whether a quoted cell may hold line breaks. If not, a quote that stays open makes one bad record. */
    boolean multiline() default true;

    /** What encloses a cell, or {@link #NONE}. It is doubled within one, and is plain text unless a cell starts with it. */
    char quote() default '"';

    /**
     * Within quotes, makes a following quote or escape plain text. With no {@link #quote}, it does so anywhere for a
     * delimiter, a line break or itself, and makes a bad record before any other character.
     */
    char escape() default NONE;

    /** What a line that is no record starts with: up to four characters, such as {@code "#"} or {@code "//"}. */
    String comment() default "";

    /** How many lines at the top of each file are passed over unread. As many empty ones are written. */
    int skipLines() default 0;

    /**
     * Each file has a header that runs through the first line that starts with this text, after any blanks. It is passed
     * over, and written as that text alone.
     */
    String fileHeaderEnd() default "";

    /** How many lines at the end of each file are no records. They are written empty, unless a {@link FileTrailer} holds them. */
    int fileTrailerLines() default 0;

    /** How many bytes at the end of each file are no records. They are written as zeros, unless a {@link FileTrailer} holds them. */
    long fileTrailerSize() default 0;

    /**
     * The texts of an absent value besides an empty cell, such as {@code "NULL"}. The first is written. In quotes, one
     * is a present string.
     */
    String[] nullText() default {};

    /** Whether a null text is absent in quotes too, as in files that quote every cell. */
    boolean nullInQuotes() default false;

    /** {@code '.'} or {@code ','}; the other groups thousands. Undeclared, a file's first rows settle it for each column. */
    char decimalMark() default NONE;

    /** Whether spaces and tabs around a cell, outside its quotes, are dropped, as in {@code 1, "a", b}. */
    boolean trim() default false;

    /** Whether a row of empty cells is a record wherever it has the right number of cells. */
    boolean keepEmptyRows() default false;

    /** Whether a row may lack its last cells, which are then empty. If not, such a row is a bad record. */
    boolean shortRows() default false;

    /** What becomes of a row that repeats the header, as in files that were joined. */
    RepeatedHeader repeatedHeader() default RepeatedHeader.AUTO;

    /**
     * Whether the files are for people to open in a spreadsheet. Text that begins like a formula is then written after
     * an apostrophe, which reading takes off again, and UTF-8 starts with a byte-order mark.
     */
    boolean spreadsheet() default false;

    /** What is written after each row: {@code "\n"}, {@code "\r\n"} or {@code "\r"}. Any of them is read. */
    String lineEnd() default "\n";

    /**
     * The longest quoted cell. A longer one fails the task, like a quote that is never closed. Each split of a file
     * without quotes reads this much more, to prove that it does not start within quotes.
     */
    String maxQuotedSize() default "1MiB";

    /** The longest row. A longer one is a bad record. */
    String maxRecordSize() default "16MiB";

    /** How many cells each row has, where there is no header. By default, rows end with the last column that is used. */
    int columnCount() default 0;

    /** The default text format of a tool. Only {@link #CSV} and {@link #TSV} have a header. */
    enum Dialect {
        /** RFC 4180. */
        CSV,
        /** {@code COPY}: tabs, backslash escapes, and {@code \N} for null. */
        POSTGRES_TEXT,
        /** {@code SELECT INTO OUTFILE} and {@code LOAD DATA}: tabs, backslash escapes, and {@code \N} for null. */
        MYSQL,
        /** {@code STORED AS TEXTFILE}: Ctrl-A, Ctrl-B within a {@code List}, {@code \N} for null, and no escape. */
        HIVE,
        /** Spark's CSV: a backslash escapes within quotes, and an empty string is quoted. */
        SPARK,
        /** {@code text/tab-separated-values}: tabs, with no quotes and no escapes. */
        TSV
    }

    /** What becomes of a row that repeats the header. Under the first two, the names in another order fail the task. */
    enum RepeatedHeader {
        /** It is passed over and counted where it cannot be a record, and is otherwise a bad one. */
        AUTO,
        /** It is passed over and counted. */
        PASS_OVER,
        /** It is read as any other row. */
        RECORD
    }
}
