package io.splitwright.processor.read;

import static io.splitwright.annotations.DelimitedInput.NONE;

import io.splitwright.annotations.DelimitedInput.Dialect;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.model.Attributes;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;

/** What the attributes of a {@code @DelimitedInput} come to, taken together. */
public final class RowMarks {
    private RowMarks() {}

    public static Dialect dialect(Attributes layout) {
        return layout.constant("dialect", Dialect.class);
    }

    public static boolean isDump(Attributes layout) {
        return Set.of(Dialect.POSTGRES_TEXT, Dialect.MYSQL, Dialect.HIVE).contains(dialect(layout));
    }

    /** Fills in the defaults that its dialect and its header's prefix give. */
    public static Attributes withDefaults(Attributes declared) {
        Dialect dialect = dialect(declared);
        String prefix = declared.string("headerPrefix");
        Attributes layout = prefix.isEmpty() ? declared : declared.defaulting("comment", prefix.substring(0, 1));
        if (dialect == Dialect.CSV) {
            return layout;
        }
        if (delimiter(layout).isEmpty()) {
            layout = layout.implying(
                    "delimiter", dialect == Dialect.SPARK ? ',' : dialect == Dialect.HIVE ? '\1' : '\t');
        }
        layout = layout.defaulting("quote", dialect == Dialect.SPARK ? '"' : NONE)
                .defaulting("header", dialect == Dialect.TSV || !prefix.isEmpty());
        if (dialect != Dialect.TSV && dialect != Dialect.HIVE) {
            layout = layout.defaulting("escape", '\\');
        }
        if (dialect == Dialect.SPARK) {
            return layout.defaulting("nullInQuotes", true);
        }
        return isDump(layout) ? layout.defaulting("keepEmptyRows", true).defaulting("nullText", nulls(layout)) : layout;
    }

    /** To MySQL, a bare NULL is one too where strings have quotes, and the only one where nothing is escaped. */
    private static List<String> nulls(Attributes layout) {
        char escape = layout.character("escape");
        char quote = layout.character("quote");
        if (dialect(layout) != Dialect.MYSQL) {
            return List.of("\\N");
        }
        if (escape == NONE || escape == quote) {
            return List.of("NULL");
        }
        return quote == NONE ? List.of(escape + "N") : List.of(escape + "N", "NULL");
    }

    /** The delimiter as it is written, or nothing if none is declared. */
    public static String delimiter(Attributes layout) {
        if (layout.character("delimiter") != NONE) {
            return String.valueOf(layout.character("delimiter"));
        }
        return layout.bool("splitOnBlanks") ? " " : layout.string("delimiterText");
    }

    /** Checks the {@code nullText} of the layout itself, or of one of its columns. */
    public static List<String> nullTexts(Attributes owner, Attributes layout, Charset charset, Context context) {
        String delimiter = delimiter(layout).isEmpty() ? "," : delimiter(layout);
        String others = delimiter(layout).isEmpty() && layout.bool("header")
                ? ";\t|"
                : layout.bool("splitOnBlanks") ? "\t" : "";
        String marks = "\r\n" + others + layout.character("quote");
        String escape = String.valueOf(layout.character("escape"));
        List<String> texts = owner.list("nullText", String.class);
        for (String text : texts) {
            boolean standsBare = text.chars().noneMatch(c -> marks.indexOf(c) >= 0)
                    && (text + delimiter).indexOf(delimiter) == text.length()
                    && text.equals(text.strip())
                    && (layout.string("comment").isEmpty() || !text.startsWith(layout.string("comment")))
                    && !text.endsWith(escape)
                    && !text.contains(escape + escape)
                    && charset.newEncoder().canEncode(text);
            if (!standsBare) {
                context.error(
                        owner.site("nullText"),
                        Problem.BAD_ATTRIBUTE,
                        "nullText",
                        "it could not stand in a cell without quotes");
            }
        }
        return texts;
    }
}
