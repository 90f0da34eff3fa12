package io.splitwright.processor.layout.splittable;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.Values;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The runtime's {@code FrameOptions}, at compile time. Its layout's annotation has {@code charset} and {@code maxRecordSize}. */
public record FileShape(
        Charset charset,
        boolean isText,
        OptionalLong maxRecordSize,
        boolean trueOffsets,
        Optional<String> uncutReason) {
    public static final ClassName OPTIONS = Names.runtime("frame", "FrameOptions");

    private static final long DEFAULT_MAX_RECORD_SIZE = 16L << 20;
    private static final long LARGEST_RECORD_SIZE = 1L << 30;

    /** Reads the shape of a file that is all text, or else of one that is framed as bytes. */
    public static FileShape read(Declaration record, Attributes annotation, boolean isText, Context context) {
        OptionalLong limit = annotation.isSet("maxRecordSize")
                ? Values.size(annotation, "maxRecordSize", context)
                : OptionalLong.empty();
        if (limit.orElse(0) > LARGEST_RECORD_SIZE) {
            context.error(
                    annotation.site("maxRecordSize"),
                    Problem.BAD_SIZE,
                    "maxRecordSize",
                    annotation.string("maxRecordSize"),
                    "a record can have at most 1 GiB");
        }
        return new FileShape(
                Values.charset(annotation, "charset", context),
                isText,
                limit,
                record.find(Role.OFFSET).isPresent(),
                Optional.empty());
    }

    /** For a layout that cuts by arithmetic, or otherwise cannot be cut in bzip2. */
    public FileShape withTrueOffsets() {
        return new FileShape(charset, isText, maxRecordSize, true, uncutReason);
    }

    /** Takes a reason that is worded to follow "because". */
    public FileShape neverCut(String reason) {
        return new FileShape(charset, isText, maxRecordSize, trueOffsets, Optional.of(reason));
    }

    public FileShape asText() {
        return new FileShape(charset, true, maxRecordSize, trueOffsets, uncutReason);
    }

    /** The declared record limit, or the default. */
    public long recordLimit() {
        return maxRecordSize.orElse(DEFAULT_MAX_RECORD_SIZE);
    }

    /** Whether the runtime turns the file into UTF-8, and so reads it whole. */
    public boolean transcodes() {
        return isText
                && !charset.equals(StandardCharsets.UTF_8)
                && charset.newEncoder().maxBytesPerChar() > 1;
    }

    /** What a layout's {@code Format} answers. */
    public Optional<String> whyNeverCut() {
        return transcodes()
                ? Optional.of("text in " + charset + " can only be decoded from the start of the file")
                : uncutReason;
    }

    /** The expression for the {@code FrameOptions}, which may refer to a constant in {@code members}. */
    public CodeBlock options(Members members) {
        List<CodeBlock> calls = new ArrayList<>();
        maxRecordSize.ifPresent(size -> calls.add(CodeBlock.of("withMaxRecordSize($L)", Code.size(size))));
        if (trueOffsets) {
            calls.add(CodeBlock.of("withTrueOffsets()"));
        }
        uncutReason.ifPresent(reason -> calls.add(CodeBlock.of("neverCut($L)", Code.string(reason))));
        return Code.chain(
                CodeBlock.of("$T.$L($L)", OPTIONS, isText ? "text" : "binary", members.charset(charset)), calls);
    }
}
