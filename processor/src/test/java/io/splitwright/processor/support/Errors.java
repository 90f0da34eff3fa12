package io.splitwright.processor.support;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.Diagnostic;

/** Checks the tag and the line of each of our errors. A source line that ends in {@code // ! tag} expects one. */
public final class Errors {
    private static final Pattern EXPECTED = Pattern.compile("! ([a-z-]+)");
    private static final Pattern TAG = Pattern.compile("\\[splitwright:([a-z-]+)]");

    private Errors() {}

    /** Both compilers give exactly the errors that {@code source} marks. Gives javac's messages. */
    public static String assertMarked(Path folder, String source) throws IOException {
        assertMarked(Compiler.ECJ.compile(folder, source), source);
        return assertMarked(Compiler.JAVAC.compile(folder, source), source);
    }

    public static String assertMarked(Compiler.Result result, String source) {
        List<String> lines = source.lines().toList();
        List<String> expected = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).contains("// ! "))
                .boxed()
                .flatMap(i -> tags(EXPECTED, lines.get(i).substring(lines.get(i).indexOf("// ! ")), i + 1))
                .toList();
        List<String> found = result.diagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .flatMap(each -> tags(TAG, each.getMessage(Locale.ROOT), each.getLineNumber()))
                .toList();
        String messages = result.diagnostics().stream()
                .map(each -> each.getMessage(Locale.ROOT))
                .collect(joining("\n"));
        assertThat(expected).as("the source marks an error").isNotEmpty();
        assertThat(found)
                .as("%s:%n%s", result.classes().getParent().getFileName(), messages)
                .containsExactlyInAnyOrderElementsOf(expected);
        return messages;
    }

    private static Stream<String> tags(Pattern pattern, String text, long line) {
        return pattern.matcher(text).results().map(match -> match.group(1) + " on line " + line);
    }
}
