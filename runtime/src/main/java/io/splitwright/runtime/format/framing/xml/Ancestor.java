package io.splitwright.runtime.format.framing.xml;

import io.splitwright.runtime.format.FramingException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An open element around the records. Its text has a character for each of the file's bytes.
 *
 * @param namespaces all that are in force within it: each attribute's name, and its value in quotes
 */
record Ancestor(
        String name,
        Map<String, String> namespaces,
        int depth,
        @Nullable Ancestor outer) {
    private static final int DEEPEST = 1000;
    private static final Pattern NAME = Pattern.compile("</?([^\\s/>]*+)");
    private static final Pattern ATTRIBUTE = Pattern.compile("\\s([^\\s=]++)\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+')");

    /** The scope after a start tag. Only the root, and elements that declare a namespace or could end one, get their own. */
    static Ancestor after(String tag, @Nullable Ancestor outer) throws FramingException {
        Map<String, String> own = declaredIn(tag);
        if (outer == null) {
            return new Ancestor(nameOf(tag), own, 1, null);
        }
        Map<String, String> all = new LinkedHashMap<>(outer.namespaces);
        all.putAll(own);
        if (all.equals(outer.namespaces) && !nameOf(tag).equals(outer.name)) {
            return outer;
        }
        if (outer.depth == DEEPEST || all.size() > DEEPEST) {
            throw new FramingException("over " + DEEPEST + " elements or namespaces are open around the records");
        }
        return new Ancestor(nameOf(tag), all, outer.depth + 1, outer);
    }

    static String nameOf(String tag) {
        Matcher name = NAME.matcher(tag);
        return name.lookingAt() ? name.group(1) : "";
    }

    /** The attributes that a start tag needs to stand alone. */
    String lackedBy(String tag) {
        Map<String, String> own = declaredIn(tag);
        StringBuilder lacked = new StringBuilder();
        namespaces.forEach((attribute, value) -> {
            if (!own.containsKey(attribute)) {
                lacked.append(' ').append(attribute).append('=').append(value);
            }
        });
        return lacked.toString();
    }

    private static Map<String, String> declaredIn(String tag) {
        if (!tag.contains("xmlns")) {
            return Map.of();
        }
        Map<String, String> declared = new LinkedHashMap<>();
        Matcher attribute = ATTRIBUTE.matcher(tag);
        while (attribute.find()) {
            if (attribute.group(1).equals("xmlns") || attribute.group(1).startsWith("xmlns:")) {
                declared.put(attribute.group(1), attribute.group(2));
            }
        }
        return declared;
    }
}
