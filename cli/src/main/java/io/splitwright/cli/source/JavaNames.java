package io.splitwright.cli.source;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Makes legal Java names of any text, which differ within one scope in more than their letter case. */
public final class JavaNames {
    private static final int LONGEST = 48;
    private static final Set<String> NO_COMPONENT =
            Set.of("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");
    private static final Set<String> NO_TYPE = Set.of("var", "yield", "record", "sealed", "permits");
    private static final Pattern BETWEEN_WORDS = Pattern.compile(
            "[^\\p{L}\\p{Nd}\\p{Mn}\\p{Mc}]+|(?<=[\\p{Ll}\\p{Nd}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})");

    private final Set<String> taken = new HashSet<>();

    /** A scope in which these names are already taken. */
    public JavaNames(String... reserved) {
        Arrays.stream(reserved).forEach(this::take);
    }

    /** Whether a type may have exactly this simple name. */
    public static boolean isTypeName(String name) {
        return SourceVersion.isIdentifier(name)
                && !SourceVersion.isKeyword(name)
                && !NO_TYPE.contains(name)
                && name.codePoints().noneMatch(Character::isIdentifierIgnorable);
    }

    /**
     * A component's name, such as {@code accountNumber} for {@code ACCOUNT-NUMBER}. The lower-case {@code noun} stands
     * for a text with no letter, before one that starts with a digit, and after a keyword.
     */
    public String component(String text, String noun) {
        String name = camel(text, noun);
        boolean legal = !SourceVersion.isKeyword(name) && !NO_COMPONENT.contains(name);
        return distinct(legal ? name : name + capital(noun));
    }

    /** A type's name, such as {@code AccountDetail}. The {@code noun} serves as for a component. */
    public String type(String text, String noun) {
        return distinct(capital(camel(text, noun)));
    }

    private String distinct(String name) {
        String numbered = Character.isDigit(name.charAt(name.length() - 1)) ? name + "_" : name;
        String candidate = name;
        for (int number = 2; !take(candidate); number++) {
            candidate = numbered + number;
        }
        return candidate;
    }

    private boolean take(String name) {
        return taken.add(name.toLowerCase(Locale.ROOT));
    }

    private static String camel(String text, String noun) {
        StringBuilder name = new StringBuilder();
        for (String word : words(text)) {
            if (name.isEmpty() && !Character.isLetter(word.codePointAt(0))) {
                name.append(noun);
            }
            if (name.length() + word.length() > LONGEST && !name.isEmpty()) {
                break;
            }
            String lower = word.toLowerCase(Locale.ROOT);
            name.append(name.isEmpty() ? lower : capital(lower));
        }
        return name.isEmpty() ? noun : name.toString();
    }

    /** Latin letters lose their accents, so that the names are easy to type and suit every SQL engine. */
    private static List<String> words(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("(?<=[A-Za-z])\\p{M}+|(?<=\\p{L})['’](?=\\p{Ll})", "")
                .replace("ß", "ss");
        return BETWEEN_WORDS
                .splitAsStream(Normalizer.normalize(plain, Normalizer.Form.NFC))
                .filter(word -> !word.isEmpty())
                .map(word -> word.codePointCount(0, word.length()) > LONGEST
                        ? word.substring(0, word.offsetByCodePoints(0, LONGEST))
                        : word)
                .toList();
    }

    private static String capital(String word) {
        int first = word.codePointAt(0);
        return Character.toString(Character.toUpperCase(first)) + word.substring(Character.charCount(first));
    }
}
