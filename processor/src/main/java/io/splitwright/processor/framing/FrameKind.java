package io.splitwright.processor.framing;

import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.read.Context;
import java.util.List;
import java.util.stream.Stream;

/** The ways to tell payloads apart, each with the attribute that chooses it and those that only it reads. */
public enum FrameKind {
    LINES("", "skipBlank"),
    TERMINATOR("terminator", "skipBlank"),
    START_MARKER("startMarker"),
    START_PATTERN("startPattern"),
    LENGTH_PREFIX("lengthPrefix", "lengthOffset", "lengthSize", "lengthAdjustment", "byteOrder", "blocked", "spanned"),
    XML("xmlElement", "xmlRoot"),
    CUSTOM("framing");

    private final String attribute;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> details;

    FrameKind(String attribute, String... details) {
        this.attribute = attribute;
        this.details = List.of(details);
    }

    /** The kind that is declared. Reports a second one, and each attribute that would have no effect. */
    public static FrameKind read(Attributes annotation, Context context) {
        List<FrameKind> declared = Stream.of(values())
                .filter(kind -> annotation.isSet(kind.attribute))
                .toList();
        FrameKind kind = declared.isEmpty() ? LINES : declared.get(0);
        declared.stream()
                .skip(1)
                .forEach(second -> context.error(
                        annotation.site(second.attribute),
                        Problem.CONFLICTING_ATTRIBUTES,
                        kind.attribute,
                        second.attribute,
                        "a file has one way to tell its payloads apart"));
        if (declared.size() < 2) {
            kind.reportIdleDetails(annotation, context);
        }
        return kind;
    }

    private void reportIdleDetails(Attributes annotation, Context context) {
        Stream.of(values())
                .flatMap(other -> other.details.stream())
                .distinct()
                .filter(detail -> annotation.isSet(detail) && !details.contains(detail))
                .forEach(detail -> context.error(
                        annotation.site(detail),
                        Problem.CONFLICTING_ATTRIBUTES,
                        detail,
                        this == LINES ? "lines" : attribute,
                        LENGTH_PREFIX.details.contains(detail)
                                ? "it needs a lengthPrefix"
                                : XML.details.contains(detail)
                                        ? "it needs an xmlElement"
                                        : "it is for lines and terminators"));
    }
}
