package io.splitwright.processor.layout;

import com.google.auto.service.AutoService;
import com.palantir.javapoet.CodeBlock;
import io.splitwright.annotations.ConvertedBy;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.DecimalDigits;
import io.splitwright.annotations.PatternInput;
import io.splitwright.processor.binding.pattern.PatternBinding;
import io.splitwright.processor.binding.positions.TextParts;
import io.splitwright.processor.binding.text.TextValue;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.framing.DeclaredFraming;
import io.splitwright.processor.framing.Shapes;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.runtime.format.FileShape;
import java.lang.annotation.Annotation;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads and checks {@code @PatternInput}. */
@AutoService(Layout.class)
public final class PatternLayout implements Layout {
    private static final Pattern GROUP = Pattern.compile("<([a-zA-Z][a-zA-Z0-9]*)>");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{(\\w+)}");

    public PatternLayout() {}

    @Override
    public Class<? extends Annotation> annotation() {
        return PatternInput.class;
    }

    @Override
    public Set<Class<? extends Annotation>> componentAnnotations() {
        return Set.of(ConvertedBy.class, DatePattern.class, DecimalDigits.class);
    }

    @Override
    public Format read(Declaration record, Attributes annotation, Context context) {
        FileShape shape = Shapes.read(record, annotation, true, context);
        record.find(Role.CONTENT)
                .ifPresent(content -> context.error(
                        content.site(),
                        Problem.MISPLACED_ANNOTATION,
                        "@Content",
                        content.name(),
                        "a line has only groups"));
        List<Component> fields = record.withRole(Role.FIELD);
        if (fields.isEmpty()) {
            context.error(annotation.site(), Problem.NO_FIELDS, record.name().simpleName());
        }
        List<String> names = fields.stream().map(Component::name).toList();
        checkGroups(annotation, fields, context);
        int skipped = annotation.integer("skipLines");
        if (skipped < 0) {
            bad(annotation, "skipLines", "it is negative", context);
        }
        String comment = annotation.string("comment");
        if (!shape.charset().newEncoder().canEncode(comment) || comment.chars().anyMatch(c -> c == '\n' || c == '\r')) {
            bad(annotation, "comment", "no line in " + shape.charset() + " can start with it", context);
        }
        CodeBlock pattern = Code.arguments(List.of(
                // Only a line feed ends a line, so a dot also matches U+2028 and the like.
                CodeBlock.of(
                        "$1T.compile($2L, $1T.UNIX_LINES)", Pattern.class, Code.string(annotation.string("value"))),
                strings(names),
                strings(template(annotation, names, context)),
                strings(annotation.list("nullText", String.class)),
                TextParts.decimalMark(annotation, context)));
        return new Format(
                DeclaredFraming.of(
                        annotation,
                        shape,
                        ".log",
                        members -> CodeBlock.of(
                                "new $T($L, $L)", DeclaredFraming.frames("LogFrames"), skipped, Code.string(comment))),
                new PatternBinding(
                        fields,
                        fields.stream()
                                .map(each -> TextValue.read(each, context))
                                .toList(),
                        pattern,
                        skipped));
    }

    private static void checkGroups(Attributes annotation, List<Component> fields, Context context) {
        String regex = annotation.string("value");
        Matcher matcher;
        try {
            // JDK 17 lists no groups, but a match knows their names. This one always succeeds.
            matcher = Pattern.compile("|" + regex).matcher("");
        } catch (PatternSyntaxException e) {
            bad(annotation, "value", "it is not a regular expression (" + e.getDescription() + ")", context);
            return;
        }
        Set<String> groups = GROUP.matcher(regex)
                .results()
                .map(found -> found.group(1))
                .filter(name -> matcher.lookingAt() && hasGroup(matcher, name))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        for (Component field : fields) {
            if (!groups.remove(field.name())) {
                context.error(field.site(), Problem.UNMATCHED_GROUP, "component", field.name(), "group");
            }
        }
        groups.forEach(name ->
                context.error(annotation.site("value"), Problem.UNMATCHED_GROUP, "group", name, "stored component"));
    }

    private static boolean hasGroup(Matcher matcher, String name) {
        try {
            return matcher.start(name) >= -1;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    /** Its texts and its names, in turn. */
    private static List<String> template(Attributes annotation, List<String> names, Context context) {
        if (!annotation.isSet("template")) {
            return List.of();
        }
        String template = annotation.string("template");
        List<String> placed = PLACEHOLDER
                .matcher(template)
                .results()
                .map(found -> found.group(1))
                .toList();
        names.stream()
                .filter(name -> !placed.contains(name))
                .forEach(name -> bad(annotation, "template", "it has no ${" + name + "}", context));
        placed.stream()
                .filter(name -> !names.contains(name))
                .forEach(name -> bad(annotation, "template", name + " is no stored component", context));
        String[] texts = PLACEHOLDER.split(template, -1);
        return IntStream.range(0, 2 * placed.size() + 1)
                .mapToObj(i -> i % 2 == 0 ? texts[i / 2] : placed.get(i / 2))
                .toList();
    }

    private static CodeBlock strings(List<String> texts) {
        return CodeBlock.of(
                "$T.of($L)", List.class, texts.stream().map(Code::string).collect(CodeBlock.joining(",$W")));
    }

    private static void bad(Attributes annotation, String name, String why, Context context) {
        context.error(annotation.site(name), Problem.BAD_ATTRIBUTE, name.equals("value") ? "The pattern" : name, why);
    }
}
