package io.splitwright.processor.framing;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Names;
import io.splitwright.runtime.format.FileShape;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a declaration's records are found.
 *
 * @param layoutClass the runtime's {@code FileLayout} for it
 * @param arguments what that takes before the decoder and the encoder. The first describes the file
 * @param whyNeverCut why no file can be cut, worded to follow "because"
 */
public record DeclaredFraming(
        String layoutClass, Function<Members, List<CodeBlock>> arguments, Optional<String> whyNeverCut) {
    private static final Pattern BY_EXTENSION = Pattern.compile("\\*\\.\\{?([A-Za-z0-9]+)(?:[,.*}].*)?");

    /**
     * For files of many records. Those that are written take the first extension that {@code include} asks for, so that
     * a format lists what it wrote; or else the usual one.
     */
    public static DeclaredFraming of(
            Attributes layout, FileShape shape, String usual, Function<Members, CodeBlock> frames) {
        String extension = layout.list("include", String.class).stream()
                .map(BY_EXTENSION::matcher)
                .filter(Matcher::matches)
                .map(match -> "." + match.group(1))
                .findFirst()
                .orElse(usual);
        return new DeclaredFraming(
                "SplittableLayout",
                members -> List.of(Shapes.constant(shape, members), Code.string(extension), frames.apply(members)),
                shape.whyUncut());
    }

    /** Takes the expression of the {@code WholeFileOptions}. */
    public static DeclaredFraming wholeFiles(CodeBlock options) {
        return new DeclaredFraming(
                "WholeFiles", members -> List.of(options), Optional.of("each record is a whole file"));
    }

    /** A framing of the runtime. */
    public static ClassName frames(String name) {
        return Names.runtime("format.layout", name);
    }
}
