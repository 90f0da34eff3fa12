package io.splitwright.cli.source;

import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A type or an expression. It is spelled only when its file is printed, since a class may need its full name there. */
@FunctionalInterface
public interface Code {
    /** Spells this, and notes the classes that it names. */
    String spell(Imports imports);

    /** Source as it stands, such as the name of a nested record or {@code 0x40}. Never a sample's text. */
    static Code verbatim(String source) {
        return imports -> source;
    }

    /** A class, a primitive or an array. */
    static Code type(Class<?> type) {
        return imports -> imports.nameOf(type);
    }

    /** {@code Optional<type>}, with a box for a primitive. */
    static Code optional(Class<?> type) {
        return optional(boxed(type));
    }

    /** {@code Optional<type>}. */
    static Code optional(Code type) {
        return generic(Optional.class, type);
    }

    /** {@code List<type>}, with a box for a primitive. */
    static Code list(Class<?> type) {
        return list(boxed(type));
    }

    /** {@code List<type>}. */
    static Code list(Code type) {
        return generic(List.class, type);
    }

    /** {@code raw<argument>}. */
    static Code generic(Class<?> raw, Code argument) {
        return imports -> imports.nameOf(raw) + "<" + argument.spell(imports) + ">";
    }

    /** A class, or the box of a primitive. */
    static Code boxed(Class<?> type) {
        return type(MethodType.methodType(type).wrap().returnType());
    }

    /** A static field, such as {@code DelimitedInput.NONE}. */
    static Code constant(Class<?> owner, String name) {
        return imports -> imports.nameOf(owner) + "." + name;
    }

    /** A string, character, number, boolean, enum constant, class or {@code Code}; or a list of them, as an array. */
    static Code of(Object value) {
        if (value instanceof Code code) {
            return code;
        } else if (value instanceof String text) {
            return verbatim(Escapes.string(text));
        } else if (value instanceof Character character) {
            return verbatim(Escapes.character(character));
        } else if (value instanceof Enum<?> constant) {
            return constant(constant.getDeclaringClass(), constant.name());
        } else if (value instanceof Class<?> type) {
            return constant(type, "class");
        } else if (value instanceof List<?> items) {
            return items.size() == 1
                    ? of(items.get(0))
                    : imports -> items.stream()
                            .map(item -> of(item).spell(imports))
                            .collect(Collectors.joining(", ", "{", "}"));
        } else if (value instanceof Number || value instanceof Boolean) {
            return verbatim(value + (value instanceof Long big && big != big.intValue() ? "L" : ""));
        }
        throw new IllegalArgumentException("No literal for " + value.getClass());
    }
}
