package io.splitwright.processor.layout;

import com.google.auto.service.AutoService;
import com.palantir.javapoet.CodeBlock;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.processor.binding.content.WholeFileBinding;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.framing.DeclaredFraming;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.Values;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads and checks {@code @WholeFileInput}. */
@AutoService(Layout.class)
public final class WholeFileLayout implements Layout {
    public WholeFileLayout() {}

    @Override
    public Class<? extends Annotation> annotation() {
        return WholeFileInput.class;
    }

    @Override
    public Set<Class<? extends Annotation>> componentAnnotations() {
        return Set.of();
    }

    @Override
    public boolean isWholeFile() {
        return true;
    }

    @Override
    public Format read(Declaration record, Attributes annotation, Context context) {
        ContentChecks.requireContentOnly(record, annotation, context);
        int maxFileSize = Values.memoryLimit(annotation, "maxFileSize", context);
        List<CodeBlock> calls = new ArrayList<>();
        if (annotation.isSet("maxFileSize")) {
            calls.add(CodeBlock.of("maxFileSize($L)", Code.size(maxFileSize)));
        }
        if (annotation.bool("decompress")) {
            calls.add(CodeBlock.of("decompress(true)"));
        }
        if (annotation.bool("archives")) {
            calls.add(CodeBlock.of("archives(true)"));
        }
        for (Component content : record.withRole(Role.CONTENT)) {
            if (content.type() instanceof FieldType.Streamed) {
                calls.add(CodeBlock.of("streamed()"));
            } else if (content.type().isRecord()) {
                context.error(content.site(), Problem.NO_CODEC, content.type().name(), content.name());
            }
        }
        return new Format(
                DeclaredFraming.wholeFiles(
                        Code.chain(CodeBlock.of("$T.defaults()", WholeFileBinding.runtime("WholeFileOptions")), calls)),
                new WholeFileBinding(Values.charset(annotation, "charset", context)));
    }
}
