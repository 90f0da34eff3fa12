package io.splitwright.cli.copybook.syntax;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts other copybooks in place of {@code COPY} statements. They are looked for beside the first. */
public final class Inclusions {
    private static final int MOST_FILES = 1000;
    private static final List<String> SUFFIXES = List.of("", ".cpy", ".CPY", ".cob", ".COB", ".cbl", ".CBL", ".copy");

    /** Gives a file's bytes, if there is such a file. */
    public interface Library {
        Optional<byte[]> read(String path) throws IOException;
    }

    private final Library library;
    private final String folder;
    private final List<String> open = new ArrayList<>();
    private int count;

    Inclusions(Library library, String first) {
        this.library = library;
        this.folder = first.replaceFirst("[^/\\\\]*$", "");
    }

    List<Token> expand(String file, byte[] content) throws IOException {
        open.add(file);
        List<Token> tokens = Tokens.of(file, content);
        List<Token> all = new ArrayList<>();
        for (int at = 0; at < tokens.size() && !tokens.get(at).is("PROCEDURE"); at++) {
            if (!tokens.get(at).is("COPY") || at + 1 == tokens.size()) {
                all.add(tokens.get(at));
                continue;
            }
            int from = at + 1;
            for (boolean quoted = false;
                    at < tokens.size() && (quoted || !tokens.get(at).is("."));
                    at++) {
                quoted ^= tokens.get(at).is("==");
            }
            all.addAll(replaced(copy(tokens.get(from)), tokens.subList(from, at)));
        }
        open.remove(file);
        return all;
    }

    private List<Token> copy(Token member) throws IOException {
        String name = member.text().replaceAll("['\"]", "");
        if (!name.matches("[\\w$#@][\\w$#@.-]*")) {
            throw member.error(
                    "COPY " + name + " names no file of this folder. Put its text in the statement's place.");
        }
        for (String suffix : SUFFIXES) {
            for (String spelling : List.of(name, name.toUpperCase(Locale.ROOT), name.toLowerCase(Locale.ROOT))) {
                String path = folder + spelling + suffix;
                Optional<byte[]> content = open.contains(path) ? Optional.empty() : library.read(path);
                if (content.isPresent() && ++count > MOST_FILES) {
                    throw member.error("There are over " + MOST_FILES + " COPY statements.");
                } else if (content.isPresent()) {
                    return expand(path, content.get());
                }
            }
        }
        throw member.error("COPY " + name + " names no other copybook here. Put " + name + ".cpy beside this one.");
    }

    /** Applies each {@code a BY b}, whose sides are a word or stand between {@code ==}. */
    private static List<Token> replaced(List<Token> copied, List<Token> statement) {
        List<List<Token>> operands = new ArrayList<>();
        boolean quoted = false;
        for (Token token : statement) {
            if (!quoted) {
                operands.add(new ArrayList<>());
            }
            if (token.is("==")) {
                quoted = !quoted;
            } else {
                operands.get(operands.size() - 1).add(token);
            }
        }
        List<Token> tokens = copied;
        for (int i = 2; i < operands.size() - 1; i++) {
            if (joined(operands.get(i)).equalsIgnoreCase("BY")
                    && !operands.get(i - 1).isEmpty()) {
                tokens = replaced(tokens, operands.get(i - 1), operands.get(i + 1), joined(operands.get(i - 2)));
            }
        }
        return tokens;
    }

    private static List<Token> replaced(List<Token> tokens, List<Token> old, List<Token> fresh, String mode) {
        String part = Pattern.quote(joined(old));
        Pattern inWord = Pattern.compile(
                switch (mode.toUpperCase(Locale.ROOT)) {
                    case "LEADING" -> "^" + part;
                    case "TRAILING" -> part + "$";
                    default -> "(?<![\\w-](?=[\\w-]))" + part + "(?!(?<=[\\w-])[\\w-])";
                },
                Pattern.CASE_INSENSITIVE);
        List<Token> result = new ArrayList<>();
        for (int at = 0; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            if (joined(tokens.subList(at, Math.min(tokens.size(), at + old.size())))
                    .equalsIgnoreCase(joined(old))) {
                fresh.forEach(each -> result.add(new Token(each.text(), token.place())));
                at += old.size() - 1;
            } else {
                String text = inWord.matcher(token.text()).replaceAll(Matcher.quoteReplacement(joined(fresh)));
                result.add(new Token(text, token.place()));
            }
        }
        return Collections.unmodifiableList(result);
    }

    private static String joined(List<Token> tokens) {
        return String.join(" ", tokens.stream().map(Token::text).toList());
    }
}
