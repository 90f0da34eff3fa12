package io.splitwright.processor.framing;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.splitwright.annotations.Endian;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.Plugins;
import io.splitwright.runtime.format.FileShape;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Checks the attributes of one kind of frame. */
public record PayloadFraming(Attributes annotation, FileShape shape, Context context) {
    private static final ClassName FRAMING = Names.runtime("Framing");
    private static final Pattern XML_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_.:\\u00b7-]{0,999}");
    private static final int LONGEST_TEXT = 1000;
    private static final int LONGEST_PREFIX = 64;

    /** A factory method of the runtime's layout with its arguments, and the file's shape under it. */
    public record Factory(String method, List<CodeBlock> arguments, FileShape shape) {}

    public Factory read(FrameKind kind) {
        return switch (kind) {
            case LINES -> new Factory("lines", List.of(), shape);
            case TERMINATOR -> literal("terminator");
            case START_MARKER -> startMarker();
            case START_PATTERN -> startPattern();
            case LENGTH_PREFIX -> lengthPrefix();
            case XML -> xml();
            case CUSTOM -> custom();
        };
    }

    private Factory literal(String name) {
        String text = annotation.string(name);
        if (text.isEmpty() || text.length() > LONGEST_TEXT) {
            bad(name, "it must have from 1 to " + LONGEST_TEXT + " characters");
        } else if (!new String(text.getBytes(shape.charset()), shape.charset()).equals(text)) {
            bad(name, shape.charset() + " cannot store it");
        }
        return new Factory(name, List.of(Code.string(text)), shape);
    }

    private Factory startMarker() {
        if (annotation.string("startMarker").chars().anyMatch(c -> c == '\n' || c == '\r')) {
            bad("startMarker", "it holds a line break, but is looked for within a line");
        }
        return literal("startMarker");
    }

    private Factory startPattern() {
        String regex = annotation.string("startPattern");
        try {
            Pattern pattern = Pattern.compile(regex);
            if (Stream.of("", " ", "x").allMatch(line -> pattern.matcher(line).lookingAt())) {
                bad("startPattern", "it matches the empty text, so every line would start a payload");
            }
        } catch (PatternSyntaxException e) {
            bad("startPattern", "it is not a regular expression (" + e.getDescription() + ")");
        }
        return new Factory("startPattern", List.of(Code.string(regex)), shape);
    }

    private Factory lengthPrefix() {
        int size = annotation.integer("lengthPrefix");
        int offset = annotation.integer("lengthOffset");
        int lengthSize = annotation.isSet("lengthSize") ? annotation.integer("lengthSize") : size - offset;
        if (size < 1 || size > LONGEST_PREFIX) {
            bad("lengthPrefix", "it must be from 1 to " + LONGEST_PREFIX);
        } else if (offset < 0 || offset >= size) {
            bad("lengthOffset", "it must lie within the prefix of " + size + " bytes");
        } else if (lengthSize < 1 || lengthSize > Math.min(Long.BYTES, size - offset)) {
            bad("lengthSize", "a length has from 1 to 8 bytes and lies within the prefix, but this has " + lengthSize);
        }
        CodeBlock prefix = CodeBlock.of(
                "new $T($L, $L, $L, $T.$L, $L)",
                Names.runtime("format.framing.lengths", "LengthPrefix"),
                size,
                offset,
                lengthSize,
                ByteOrder.class,
                annotation.constant("byteOrder", Endian.class) == Endian.LITTLE ? "LITTLE_ENDIAN" : "BIG_ENDIAN",
                annotation.integer("lengthAdjustment"));
        boolean spanned = annotation.bool("spanned");
        FileShape cut = lengthSize > 2 && annotation.bool("blocked")
                ? shape.neverCut("nothing bounds the size of a block")
                : Chains.shape(shape, lengthSize > 2 ? Long.MAX_VALUE : 1 << 16);
        if (spanned) {
            if (size != 4 || offset != 0 || lengthSize != 2) {
                bad("spanned", "it needs descriptor words: lengthPrefix = 4 and lengthSize = 2, with no lengthOffset");
            }
            boolean blocked = !annotation.isSet("blocked") || annotation.bool("blocked");
            return new Factory("spanned", List.of(prefix, CodeBlock.of("$L", blocked)), cut);
        }
        List<CodeBlock> arguments = annotation.isSet("blocked")
                ? List.of(prefix, CodeBlock.of("$L", annotation.bool("blocked")))
                : List.of(prefix);
        return new Factory("lengthPrefix", arguments, cut);
    }

    private Factory xml() {
        List<CodeBlock> arguments = new ArrayList<>();
        for (String name : List.of("xmlElement", "xmlRoot")) {
            if (XML_NAME.matcher(annotation.string(name)).matches()) {
                arguments.addAll(literal(name).arguments());
            } else {
                bad(name, "it is not the name of an element");
            }
        }
        if (annotation.string("xmlElement").equals(annotation.string("xmlRoot"))) {
            bad("xmlElement", "it is the name of the root too; give xmlRoot another");
        }
        Stream.of("fileHeaderSize", "fileHeaderLines", "fileHeaderEnd", "fileTrailerSize", "fileTrailerLines")
                .filter(annotation::isSet)
                .forEach(name -> bad(name, "all around the records of an XML file is passed over already"));
        if (!shape.transcodes() && "<".getBytes(shape.charset())[0] != '<') {
            bad("charset", "XML in EBCDIC cannot be read");
        }
        arguments.add(annotation.isSet("charset") ? Code.string(shape.charset().name()) : CodeBlock.of("null"));
        // Each file may state an encoding of its own, so the framing turns payloads into UTF-8.
        FileShape text = shape.transcodes() ? shape : FileShape.text(StandardCharsets.UTF_8);
        return new Factory(
                "xml", arguments, text.withMaxRecordSize(shape.maxRecordSize()).withTrueOffsets());
    }

    private Factory custom() {
        Site site = annotation.site("framing");
        Optional<TypeMirror> type = annotation.namedClass("framing");
        if (type.flatMap(named -> context.asSupertype(named, FRAMING, site)).isEmpty()) {
            context.error(
                    site, Problem.BAD_FRAMING, type.map(Object::toString).orElse("void"), "it is not an " + FRAMING);
            return new Factory("custom", List.of(), shape);
        }
        CodeBlock create = Plugins.creatable((TypeElement) context.types().asElement(type.get()), site, context)
                .create("settings");
        boolean splittable = context.asSupertype(type.get(), FRAMING.nestedClass("Splittable"), site)
                .isPresent();
        boolean bounded = context.asSupertype(type.get(), FRAMING.nestedClass("Bounded"), site)
                .isPresent();
        return new Factory(
                "custom",
                List.of(CodeBlock.of("settings -> $L", create)),
                bounded
                        ? shape.withTrueOffsets()
                        : splittable ? shape : shape.neverCut("its framing is not a Framing.Splittable"));
    }

    private void bad(String name, String why) {
        context.error(annotation.site(name), Problem.BAD_ATTRIBUTE, name, why);
    }
}
