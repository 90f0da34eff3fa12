package io.splitwright.processor.layout.wholefile;

import com.google.auto.service.AutoService;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.processor.layout.ContentChecks;
import io.splitwright.processor.layout.Format;
import io.splitwright.processor.layout.Layout;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.Values;
import java.lang.annotation.Annotation;
import java.util.OptionalLong;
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
        return new WholeFileFormat(
                record,
                Values.charset(annotation, "charset", context),
                annotation.isSet("maxFileSize") ? OptionalLong.of(maxFileSize) : OptionalLong.empty(),
                annotation.bool("decompress"));
    }
}
