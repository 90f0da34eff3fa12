package io.splitwright.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.model.Plugin;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** The constants and the plug-in fields that the code of one generated class asks for as it is put together. */
public final class Members {
    private static final Set<String> STANDARD_CHARSETS =
            Set.of("UTF-8", "US-ASCII", "ISO-8859-1", "UTF-16", "UTF-16BE", "UTF-16LE");

    private final NameAllocator names;
    private final Map<CodeBlock, FieldSpec> constants;
    private final Map<Plugin, String> plugins = new LinkedHashMap<>();

    public Members() {
        this(new NameAllocator(), new LinkedHashMap<>());
    }

    private Members(NameAllocator names, Map<CodeBlock, FieldSpec> constants) {
        this.names = names;
        this.constants = constants;
    }

    /** Those of a nested class: its plug-ins are its own, and its constants are the outer class's. */
    public Members nested() {
        return new Members(names, constants);
    }

    public Collection<FieldSpec> constants() {
        return constants.values();
    }

    /** A static constant, named after {@code name} in upper case. Equal initializers share one. */
    public CodeBlock constant(TypeName type, String name, CodeBlock initializer) {
        String upperCase = name.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
        return CodeBlock.of(
                "$N",
                constants.computeIfAbsent(
                        initializer,
                        unused -> FieldSpec.builder(
                                        type,
                                        names.newName(upperCase),
                                        Modifier.PRIVATE,
                                        Modifier.STATIC,
                                        Modifier.FINAL)
                                .initializer(initializer)
                                .build()));
    }

    public CodeBlock charset(Charset charset) {
        return STANDARD_CHARSETS.contains(charset.name())
                ? CodeBlock.of("$T.$L", StandardCharsets.class, charset.name().replace('-', '_'))
                : constant(
                        ClassName.get(Charset.class),
                        "charset",
                        CodeBlock.of("$T.forName($L)", Charset.class, Code.string(charset.name())));
    }

    /** A field that holds a codec or a converter. Give {@code name} an ending that no parameter's name has. */
    public CodeBlock plugin(String name, Plugin plugin) {
        return CodeBlock.of(
                "$L",
                plugins.computeIfAbsent(plugin, unused -> plugins.containsValue(name) ? name + plugins.size() : name));
    }

    /** Adds the plug-ins to a class that has a method {@code settings()}. Call it after all is asked for. */
    public TypeSpec.Builder addTo(TypeSpec.Builder type) {
        plugins.forEach(
                (plugin, name) -> type.addField(FieldSpec.builder(plugin.type(), name, Modifier.PRIVATE, Modifier.FINAL)
                        .initializer(plugin.create("settings()"))
                        .build()));
        return type;
    }
}
