package io.splitwright.processor.framing;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.Values;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.Margins;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads and emits the runtime's {@link FileShape}, for a layout that has {@code charset} and {@code maxRecordSize}. */
public final class Shapes {
    private static final ClassName SHAPE = Names.runtime("format", "FileShape");

    private Shapes() {}

    /** Reads the shape of a file that is all text, or else of one that is framed as bytes. */
    public static FileShape read(Declaration record, Attributes annotation, boolean isText, Context context) {
        long limit = Values.size(annotation, "maxRecordSize", context).orElse(FileShape.DEFAULT_MAX_RECORD_SIZE);
        if (limit > FileShape.LARGEST_RECORD_SIZE) {
            context.error(
                    annotation.site("maxRecordSize"),
                    Problem.BAD_SIZE,
                    "maxRecordSize",
                    annotation.string("maxRecordSize"),
                    "a record can have at most 1 GiB");
        }
        FileShape shape = new FileShape(
                Values.charset(annotation, "charset", context),
                isText,
                Math.min(limit, FileShape.LARGEST_RECORD_SIZE),
                record.usesOffsets(),
                Optional.empty(),
                false,
                Margins.NONE);
        return shape.withMargins(new MarginAttributes(record, annotation, shape, context).read());
    }

    static CodeBlock constant(FileShape shape, Members members) {
        List<CodeBlock> calls = new ArrayList<>();
        if (shape.maxRecordSize() != FileShape.DEFAULT_MAX_RECORD_SIZE) {
            calls.add(CodeBlock.of("withMaxRecordSize($L)", Code.size(shape.maxRecordSize())));
        }
        if (shape.trueOffsets()) {
            calls.add(CodeBlock.of("withTrueOffsets()"));
        }
        if (shape.writesMark()) {
            calls.add(CodeBlock.of("withByteOrderMark()"));
        }
        Margins margins = shape.margins();
        if (!margins.equals(Margins.NONE)) {
            calls.add(CodeBlock.of(
                    "withMargins(new $T($L, $L, $L, $L, $L))",
                    Names.runtime("format", "Margins"),
                    Code.string(margins.headerEnd()),
                    margins.holdsHeader(),
                    margins.trailerSize(),
                    margins.trailerLines(),
                    margins.holdsTrailer()));
        }
        shape.uncutReason().ifPresent(reason -> calls.add(CodeBlock.of("neverCut($L)", Code.string(reason))));
        return members.constant(
                SHAPE,
                "shape",
                Code.chain(
                        CodeBlock.of(
                                "$T.$L($L)",
                                SHAPE,
                                shape.isText() ? "text" : "binary",
                                members.charset(shape.charset())),
                        calls));
    }
}
