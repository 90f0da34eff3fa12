package io.splitwright.cli.copybook.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes a copybook's text apart, in COBOL's fixed columns or in free form. */
final class Tokens {
    private static final int INDICATOR = 6;
    private static final int CODE_END = 72;
    private static final int CARD = 80;
    private static final Pattern LEVEL_IN_MARGIN = Pattern.compile(" {0,5}(\\d{1,2}|COPY) +[\\p{L}:(].*");
    private static final Pattern LISTING =
            Pattern.compile("\\s*(EJECT|SKIP[123]|TITLE +['\"].*|>>.*|\\$SET .*)\\.?\\s*", Pattern.CASE_INSENSITIVE);
    private static final Pattern TOKEN =
            Pattern.compile("\\*>.*|==|[A-Za-z]{0,2}(?:(?:'[^']*+'?)++|(?:\"[^\"]*+\"?)++)|(?:[^\\s'\"=]|=(?!=))++");

    private Tokens() {}

    static List<Token> of(String file, byte[] content) {
        List<String> lines = decode(content).lines().map(Tokens::withoutTabs).toList();
        boolean isFree = lines.stream().anyMatch(LEVEL_IN_MARGIN.asMatchPredicate());
        List<Token> tokens = new ArrayList<>();
        StringBuilder joined = new StringBuilder();
        int start = 0;
        for (int i = 0; i < lines.size(); i++) {
            String code = code(lines.get(i), isFree);
            if (code.startsWith("-")) {
                joined.setLength(joined.toString().stripTrailing().length());
                joined.append(code.substring(1).strip().replaceFirst(isInLiteral(joined) ? "^['\"]" : "^", ""));
            } else if (!code.isBlank() && !LISTING.matcher(code).matches()) {
                split(joined, file + ":" + start, tokens);
                joined = new StringBuilder(code);
                start = i + 1;
            }
        }
        split(joined, file + ":" + start, tokens);
        return tokens;
    }

    /** Names and pictures are the same in all code pages of a family, so only the family matters. */
    private static String decode(byte[] content) {
        String latin = new String(content, ISO_8859_1);
        if (latin.startsWith("\u00ff\u00fe") || latin.startsWith("\u00fe\u00ff")) {
            return new String(content, UTF_16);
        }
        if (latin.indexOf(' ') < 0 && latin.indexOf('@') >= 0) {
            String text = new String(content, Charset.forName("IBM037")).replace('\u0085', '\n');
            return text.contains("\n") ? text : text.replaceAll("(.{" + CARD + "})", "$1\n");
        }
        String text = new String(content, UTF_8);
        return (text.contains("\ufffd") ? latin : text)
                .replaceAll("[\ufeff\u001a]", "")
                .replaceAll("[\u00a0\f]", " ");
    }

    private static String withoutTabs(String line) {
        StringBuilder spaced = new StringBuilder();
        line.chars().forEach(c -> spaced.append(c == '\t' ? " ".repeat(8 - spaced.length() % 8) : (char) c));
        return spaced.toString().stripTrailing();
    }

    /** What is code in a line. It starts with a hyphen if it continues the line before. */
    private static String code(String line, boolean isFree) {
        if (line.stripLeading().startsWith("*")) {
            return "";
        }
        if (isFree && !line.matches("( {6}|\\d{6}).*")) {
            return " " + line;
        }
        String code = line.length() <= INDICATOR ? "" : line.substring(INDICATOR, codeEnd(line, isFree));
        return code.matches("( *\\*|/).*") ? "" : code.matches("[Dd] .*") ? "" : code;
    }

    /** Columns 73 to 80 identify a card, but many copybooks were written without a care for that. */
    private static int codeEnd(String line, boolean isFree) {
        if (line.length() <= CODE_END) {
            return line.length();
        }
        String tail = line.substring(CODE_END);
        boolean runsOn = isFree
                || tail.endsWith(".")
                || line.length() > CARD
                || (line.charAt(CODE_END - 1) != ' ' && tail.charAt(0) != ' ' && !line.startsWith(". ", CODE_END - 1));
        boolean identifies = line.length() == CARD && tail.matches("[\\w$#@-]{8}");
        boolean hasEnded = !isFree && line.substring(0, CODE_END).matches(".*\\. +");
        return runsOn && !identifies && !hasEnded ? line.length() : CODE_END;
    }

    private static boolean isInLiteral(CharSequence code) {
        String last = TOKEN.matcher(code).results().map(each -> each.group()).reduce("", (first, second) -> second);
        return last.matches("(?s)[A-Za-z]{0,2}['\"].*") && !last.matches("[A-Za-z]{0,2}(('[^']*+')++|(\"[^\"]*+\")++)");
    }

    private static void split(CharSequence code, String place, List<Token> tokens) {
        boolean ended = false;
        for (Matcher found = TOKEN.matcher(code); found.find() && !found.group().startsWith("*>"); ) {
            String text = found.group().replaceFirst("[,;]$", "");
            boolean ends = text.endsWith(".") && !text.matches("[A-Za-z]{0,2}['\"].*");
            Token word = new Token(ends ? text.substring(0, text.length() - 1) : text, place);
            if (ended && !word.isLevel() && !word.is("==") && !word.is("COPY")) {
                return; // A remark, or the card's identification in other columns.
            }
            if (!word.text().isEmpty()) {
                tokens.add(word);
            }
            if (ends) {
                tokens.add(new Token(".", place));
            }
            ended = ends;
        }
    }
}
