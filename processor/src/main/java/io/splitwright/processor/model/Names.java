package io.splitwright.processor.model;

import com.palantir.javapoet.ClassName;

/** The names of generated classes, and of the classes that they use and the processor must not load. */
public final class Names {
    public static final ClassName CONFIGURATION = hadoop("conf", "Configuration");
    public static final ClassName PATH = hadoop("fs", "Path");
    public static final ClassName TEXT = hadoop("io", "Text");
    public static final ClassName JOB = hadoop("mapreduce", "Job");

    /** In two parts, or the build would relocate it along with the runtime classes that the processor carries. */
    private static final String RUNTIME = String.join(".", "io.splitwright", "runtime");

    private Names() {}

    public static ClassName hadoop(String subpackage, String name) {
        return ClassName.get("org.apache.hadoop." + subpackage, name);
    }

    /** A class of the runtime's root package. */
    public static ClassName runtime(String name) {
        return ClassName.get(RUNTIME, name);
    }

    public static ClassName runtime(String subpackage, String name) {
        return ClassName.get(RUNTIME + "." + subpackage, name);
    }

    /** {@code Outer.X} and {@code Jobs} give {@code Outer_XJobs}, in the same package. */
    public static ClassName generated(ClassName origin, String suffix) {
        return ClassName.get(origin.packageName(), String.join("_", origin.simpleNames()) + suffix);
    }
}
