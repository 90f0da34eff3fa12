package io.splitwright.cli.source;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The classes that one source file names. */
public final class Imports {
    private final Set<String> declared;
    private final Map<String, Class<?>> bySimpleName = new HashMap<>();

    /** For a file that declares types of these simple names, which hide all others. */
    public Imports(Set<String> declared) {
        this.declared = declared;
    }

    /** The shortest name that means the class in this file. */
    public String nameOf(Class<?> type) {
        String simple = type.getSimpleName();
        if (type.isArray()) {
            return nameOf(type.getComponentType()) + "[]";
        } else if (type.getEnclosingClass() != null) {
            return nameOf(type.getEnclosingClass()) + "." + simple;
        }
        boolean hidden = type.isPrimitive()
                || declared.contains(simple)
                || !bySimpleName.computeIfAbsent(simple, name -> type).equals(type);
        return hidden ? type.getName() : simple;
    }

    /** The import statements, sorted. */
    public List<String> statements() {
        return bySimpleName.values().stream()
                .filter(type -> !type.getPackageName().equals("java.lang"))
                .map(type -> "import " + type.getName() + ";")
                .sorted()
                .toList();
    }
}
