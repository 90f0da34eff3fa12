package io.splitwright.cli.copybook.declare;

import io.splitwright.cli.source.JavaNames;
import io.splitwright.cli.source.SourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The types that lie in the outermost one, side by side. */
final class Types {
    /** Names that a reader would take for Java's or the annotations'. */
    private static final Set<String> IN_USE = Set.of(
            "Record",
            "Object",
            "Class",
            "String",
            "List",
            "Optional",
            "Integer",
            "Long",
            "Short",
            "Float",
            "Double",
            "Override",
            "Content",
            "Count",
            "Edited",
            "Gap",
            "Packed",
            "Tag",
            "Unsigned",
            "When",
            "Width",
            "Zoned");

    private final JavaNames names;
    private final List<SourceType> all = new ArrayList<>();

    Types(String outermost) {
        this.names = new JavaNames(outermost);
    }

    SourceType record(String cobolName) {
        return kept(SourceType.record(name(cobolName)));
    }

    SourceType sealed(String cobolName) {
        return kept(SourceType.sealedInterface(name(cobolName)));
    }

    void nestIn(SourceType outermost) {
        all.forEach(outermost::nest);
    }

    String name(String cobolName) {
        return names.type(
                IN_USE.contains(new JavaNames().type(cobolName, "group")) ? cobolName + "-GROUP" : cobolName, "group");
    }

    private SourceType kept(SourceType type) {
        all.add(type);
        return type;
    }
}
