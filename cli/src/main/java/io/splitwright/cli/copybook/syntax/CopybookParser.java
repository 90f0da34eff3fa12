package io.splitwright.cli.copybook.syntax;

import io.splitwright.cli.shell.UsageError;
import io.splitwright.cli.source.Escapes;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the entries of a copybook, or of a program's data division. */
public final class CopybookParser {
    private static final int RECORD = 1;
    private static final Pattern USAGE = Pattern.compile(
            "COMP(UTATIONAL)?(-(\\d+U?|X|N))?|BINARY(-(CHAR|SHORT|LONG|INT|DOUBLE))?"
                    + "|PACKED-DECIMAL|DISPLAY(-1)?|NATIONAL|UTF-8|INDEX|((PROCEDURE|FUNCTION)-)?POINTER(-32)?|FLOAT-(SHORT|LONG)");
    private static final Set<String> CLAUSES = Set.of(
            "PIC",
            "PICTURE",
            "USAGE",
            "REDEFINES",
            "OCCURS",
            "DEPENDING",
            "SIGN",
            "LEADING",
            "TRAILING",
            "SYNC",
            "SYNCHRONIZED",
            "SYNCHRONISED",
            "JUST",
            "JUSTIFIED",
            "BLANK",
            "VALUE",
            "VALUES",
            "INDEXED",
            "ASCENDING",
            "DESCENDING",
            "EXTERNAL",
            "GLOBAL",
            "VOLATILE",
            "GROUP-USAGE",
            "IS",
            ".");

    private final List<Token> tokens;
    private final Map<String, String> constants = new HashMap<>();
    private final List<Item> records = new ArrayList<>();
    private final Deque<Item> open = new ArrayDeque<>();
    private int at;

    private CopybookParser(List<Token> tokens) {
        this.tokens = tokens;
    }

    /** Whether the start of a file is COBOL: an entry or a division comes first, and a picture follows. */
    public static boolean recognizes(byte[] start) {
        List<Token> tokens = Tokens.of("", start);
        return !tokens.isEmpty()
                && (tokens.get(0).isLevel() || tokens.get(0).upper().matches("FD|EXEC|ID|IDENTIFICATION"))
                && tokens.stream().limit(200).anyMatch(token -> token.is("."))
                && tokens.stream().anyMatch(token -> token.is("PIC") || token.is("PICTURE"));
    }

    /** The entries at level 01. Those of a copybook that has none lie in one that is named after the file. */
    public static List<Item> parse(String file, byte[] content, Inclusions.Library library) throws IOException {
        CopybookParser parser = new CopybookParser(new Inclusions(library, file).expand(file, content));
        parser.skipToData();
        while (parser.at < parser.tokens.size()) {
            parser.sentence(file);
        }
        UsageError.require(
                !parser.records.isEmpty(), file + " describes no record: it has no entry such as 05 NAME PIC X(10).");
        return parser.records;
    }

    private void skipToData() {
        for (int i = 1; i < tokens.size(); i++) {
            at = tokens.get(i).is("DIVISION") && tokens.get(i - 1).is("DATA") ? i + 1 : at;
        }
    }

    private void sentence(String file) {
        Token first = tokens.get(at++);
        if (first.is("EXEC")) {
            skipThrough("END-EXEC");
        } else if (first.is("FD") || first.is("SD") || first.is("66") || peek().is("SECTION")) {
            skipThrough(".");
        } else if (first.is("88") || first.is("78")) {
            condition(first);
        } else if (first.isLevel()) {
            entry(first, file);
        } else if (!first.is(".")) {
            throw first.error(
                    "An entry starts with its level, such as 05, and not with " + Escapes.excerpt(first.text()) + ".");
        }
    }

    private void condition(Token level) {
        String name = word("a name").upper();
        skip("VALUE", "VALUES", "CONSTANT");
        List<String> literals = literals();
        if (!level.is("88") && literals.size() == 1) {
            constants.put(name, literals.get(0));
        } else if (level.is("88") && !open.isEmpty()) {
            open.getLast().conditions.put(name, literals);
        }
        skipThrough(".");
    }

    private void entry(Token level, String file) {
        if (at + 1 < tokens.size() && tokens.get(at + 1).is("CONSTANT")) {
            condition(level);
            return;
        }
        int number = Integer.parseInt(level.text());
        boolean standsAlone = level.is("77");
        while (!open.isEmpty() && (standsAlone || open.getLast().level >= number)) {
            open.removeLast();
        }
        if (open.isEmpty() && number > RECORD && !standsAlone) {
            open.add(new Item(RECORD, file.replaceAll(".*[/\\\\]|\\.\\w*$", ""), level.place(), null));
            records.add(open.getLast());
        }
        // A copybook that no compiler has seen may have a field named VALUE or SIGN.
        boolean isNamed = !startsClause()
                || (at + 1 < tokens.size()
                        && tokens.get(at + 1).is("PIC")
                        && !peek().upper().matches("COMP.*|BINARY|PACKED.*|\\."));
        Item item = new Item(number, isNamed ? word("a name").text() : Item.FILLER, level.place(), open.peekLast());
        if (number == RECORD) {
            records.add(item);
        }
        open.add(item);
        while (!skip(".") && at < tokens.size()) {
            clause(item, tokens.get(at++));
        }
    }

    private void clause(Item item, Token keyword) {
        switch (keyword.upper()) {
            case "PIC", "PICTURE" -> picture(item);
            case "REDEFINES" -> item.redefines = word("a name").text();
            case "OCCURS" -> {
                item.occurs = count();
                item.occurs = skip("TO") ? count() : item.occurs;
                skip("TIMES");
                if (item.occurs == 0) {
                    throw item.error("occurs 0 times. Give its greatest count, as in OCCURS 0 TO 9.");
                }
            }
            case "DEPENDING" -> {
                skip("ON");
                do {
                    item.dependingOn.add(word("a name").text());
                } while (skip("OF", "IN"));
            }
            case "LEADING", "TRAILING" -> {
                item.sign = keyword.upper() + (skip("SEPARATE") ? "_SEPARATE" : "");
                skip("CHARACTER");
            }
            case "SYNC", "SYNCHRONIZED", "SYNCHRONISED" -> {
                item.isSynchronized = true;
                skip("LEFT", "RIGHT");
            }
            case "JUST", "JUSTIFIED" -> {
                item.isJustified = true;
                skip("RIGHT");
            }
            case "BLANK" -> {
                skip("WHEN");
                item.isBlankWhenZero = skip("ZERO", "ZEROS", "ZEROES");
            }
            case "VALUE", "VALUES" -> item.values = literals();
            case "INDEXED", "ASCENDING", "DESCENDING" -> {
                skip("BY", "KEY");
                literals();
            }
            case "UNSIGNED" -> item.isUnsigned = true;
            case "USAGE", "GROUP-USAGE", "SIGN", "SIGNED", "IS", "EXTERNAL", "GLOBAL", "VOLATILE" -> {}
            default -> {
                if (!USAGE.matcher(keyword.upper()).matches()) {
                    throw keyword.error(
                            Escapes.excerpt(keyword.text()) + " is no clause that is known here, in " + item.name
                                    + (keyword.isLevel()
                                            ? ". End the entry before it with a period."
                                            : ". Correct or remove it."));
                }
                item.usage = keyword.upper().replace("COMPUTATIONAL", "COMP");
            }
        }
    }

    private void picture(Item item) {
        skip("IS");
        String picture = word("a picture").upper();
        while (peek().text().startsWith("(") || picture.lastIndexOf('(') > picture.lastIndexOf(')')) {
            picture += word("the rest of a picture").upper();
        }
        for (Map.Entry<String, String> constant : constants.entrySet()) {
            picture = picture.replace("(" + constant.getKey() + ")", "(" + constant.getValue() + ")");
        }
        item.picture = picture;
    }

    private int count() {
        Token token = word("a count");
        String count = constants.getOrDefault(token.upper(), token.text());
        if (!count.matches("\\d{1,9}")) {
            throw token.error("OCCURS needs a number, and not " + Escapes.excerpt(count) + ".");
        }
        return Integer.parseInt(count);
    }

    /** The words up to the next clause. For want of a period, they must not swallow the next entry. */
    private List<String> literals() {
        skip("IS", "ARE", "AS");
        List<String> literals = new ArrayList<>();
        while (!startsClause() && !peek().is("WHEN") && !peek().is("FALSE")) {
            if (startsEntry()) {
                throw peek().error("An entry starts before the last has ended. End that one with a period.");
            }
            Token literal = tokens.get(at++);
            literals.add(literal.is("THROUGH") || literal.is("THRU") ? "THRU" : literal.text());
        }
        return literals;
    }

    private boolean startsEntry() {
        return peek().isLevel()
                && !peek().place().equals(tokens.get(at - 1).place())
                && at + 1 < tokens.size()
                && tokens.get(at + 1).text().matches("\\p{L}[\\w-]*")
                && !tokens.get(at + 1).upper().matches("THRU|THROUGH|ZERO.*|SPACES?|WHEN|FALSE")
                && !isClause(tokens.get(at + 1));
    }

    private boolean startsClause() {
        return isClause(peek());
    }

    private static boolean isClause(Token token) {
        return CLAUSES.contains(token.upper()) || USAGE.matcher(token.upper()).matches();
    }

    /** The end of the text ends the last entry too. */
    private Token peek() {
        return at < tokens.size()
                ? tokens.get(at)
                : new Token(".", tokens.get(tokens.size() - 1).place());
    }

    private Token word(String wanted) {
        if (peek().is(".")) {
            throw peek().error("The entry ends where " + wanted + " is needed.");
        }
        return tokens.get(at++);
    }

    private boolean skip(String... words) {
        boolean found = at < tokens.size() && Stream.of(words).anyMatch(peek()::is);
        at += found ? 1 : 0;
        return found;
    }

    private void skipThrough(String word) {
        while (at < tokens.size() && !skip(word)) {
            at++;
        }
    }
}
