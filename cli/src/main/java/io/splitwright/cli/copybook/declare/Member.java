package io.splitwright.cli.copybook.declare;

import io.splitwright.annotations.Gap;
import io.splitwright.cli.source.Code;
import io.splitwright.cli.source.SourceAnnotation;
import io.splitwright.cli.source.SourceComponent;
import java.util.ArrayList;
import java.util.List;

/** A component in the making, whose gaps are known only when its neighbours are. */
final class Member {
    final List<SourceAnnotation> annotations = new ArrayList<>();
    final List<String> comments = new ArrayList<>();
    Code type;
    String name = "";
    int before;
    int after;

    /** Whether another component names it, so that it must stay in its record. */
    boolean isPinned;

    Member(Code type) {
        this.type = type;
    }

    Member with(SourceAnnotation annotation) {
        annotations.add(annotation);
        return this;
    }

    SourceComponent toComponent(boolean isText) {
        SourceComponent component = new SourceComponent(type, name);
        comments.forEach(component::comment);
        if (before + after > 0) {
            SourceAnnotation gap = before > 0 ? SourceAnnotation.of(Gap.class, before) : SourceAnnotation.of(Gap.class);
            if (after > 0) {
                gap.with("after", after);
            }
            component.annotate(isText ? gap.with("blank", false) : gap);
        }
        annotations.forEach(component::annotate);
        return component;
    }
}
