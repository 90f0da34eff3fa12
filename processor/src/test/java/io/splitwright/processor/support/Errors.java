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
import javax.tools.JavaFileObject;

/** Checks the tag and the line of each of our errors. A source line that ends in {@code // ! tag} expects one. */
public final class Errors {
    private static final Pattern EXPECTED = Pattern.compile("! ([a-z-]+)");
    private static final Pattern TAG = Pattern.compile("\\[splitwright:([a-z-]+)]");

    private record Mark(String tag, long line) {}

    private Errors() {}

    /** Both compilers give exactly the errors that {@code source} marks. Gives javac's messages. */
    public static String assertMarked(Path folder, String source) throws IOException {
        String messages = assertMarked(Compiler.JAVAC.compile(folder, source), source);
        // ecj has no line for a record or its fields.
        Compiler.Result ecj = Compiler.ECJ.compile(folder, source);
        assertThat(found(ecj).stream().map(Mark::tag))
                .as("ecj:%n%s", messages(ecj))
                .containsExactlyInAnyOrderElementsOf(
                        expected(source).stream().map(Mark::tag).toList());
        return messages;
    }

    public static String assertMarked(Compiler.Result result, String source) {
        assertThat(expected(source)).as("the source marks an error").isNotEmpty();
        assertThat(found(result)).as("%s", messages(result)).containsExactlyInAnyOrderElementsOf(expected(source));
        return messages(result);
    }

    /** The messages of a compile's errors. */
    public static String messages(Compiler.Result result) {
        return errors(result).map(each -> each.getMessage(Locale.ROOT)).collect(joining("\n"));
    }

    private static List<Mark> expected(String source) {
        List<String> lines = source.lines().toList();
        return IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).contains("// ! "))
                .boxed()
                .flatMap(
                        i -> marks(EXPECTED, lines.get(i).substring(lines.get(i).indexOf("// ! ")), i + 1))
                .toList();
    }

    private static List<Mark> found(Compiler.Result result) {
        return errors(result)
                .flatMap(each -> marks(TAG, each.getMessage(Locale.ROOT), each.getLineNumber()))
                .toList();
    }

    private static Stream<Diagnostic<? extends JavaFileObject>> errors(Compiler.Result result) {
        return result.diagnostics().stream().filter(each -> each.getKind() == Diagnostic.Kind.ERROR);
    }

    private static Stream<Mark> marks(Pattern pattern, String text, long line) {
        return pattern.matcher(text).results().map(match -> new Mark(match.group(1), line));
    }
}
