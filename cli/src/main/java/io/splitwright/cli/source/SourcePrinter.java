package io.splitwright.cli.source;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Lays a type out as the project's formatter would. */
final class SourcePrinter {
    private static final int WIDTH = 120;
    private static final String BLOCK = "    ";
    private static final String CONTINUED = BLOCK + BLOCK;

    private final Imports imports;
    private final List<String> lines = new ArrayList<>();

    private SourcePrinter(Imports imports) {
        this.imports = imports;
    }

    static String print(String packageName, SourceType top) {
        SourcePrinter printer = new SourcePrinter(
                new Imports(top.withNested().map(SourceType::name).collect(Collectors.toSet())));
        printer.type(top, "", "public ");
        List<String> imports = printer.imports.statements();
        return (packageName.isEmpty() ? "" : "package " + packageName + ";\n\n")
                + (imports.isEmpty() ? "" : String.join("\n", imports) + "\n\n")
                + String.join("\n", printer.lines)
                + "\n";
    }

    private void type(SourceType type, String indent, String visibility) {
        if (type.slots() > SourceType.MAX_SLOTS) {
            throw new IllegalArgumentException(type.name + " needs " + type.slots()
                    + " constructor slots, and Java allows " + SourceType.MAX_SLOTS + ".");
        }
        javadoc(type.javadoc, indent);
        comments(type.comments, indent);
        type.annotations.forEach(annotation -> annotation(annotation, indent));
        boolean empty = type.nested.isEmpty() && type.members.isEmpty();
        String opening = empty ? " {}" : " {";
        if (type.isRecord) {
            String interfaces = type.interfaces.isEmpty() ? "" : " implements " + String.join(", ", type.interfaces);
            header(type, indent, visibility + "record " + type.name + "(", ")" + interfaces + opening);
        } else {
            lines.add(indent + visibility + "sealed interface " + type.name + opening);
        }
        int firstMember = lines.size();
        for (SourceType inner : type.nested) {
            if (type.isRecord || lines.size() > firstMember) {
                lines.add("");
            }
            type(inner, indent + BLOCK, type.isRecord ? "public " : "");
        }
        for (Code member : type.members) {
            lines.add("");
            member.spell(imports).lines().forEach(line -> lines.add(line.isEmpty() ? "" : indent + BLOCK + line));
        }
        if (!empty) {
            lines.add(indent + "}");
        }
    }

    private void header(SourceType type, String indent, String start, String end) {
        List<SourceComponent> components = type.components;
        String line = components.stream()
                .map(component -> component.spell(imports))
                .collect(Collectors.joining(", ", indent + start, end));
        boolean plain = components.stream().allMatch(c -> c.comments.isEmpty() && c.annotations.isEmpty());
        if (components.isEmpty() || (plain && line.length() <= WIDTH)) {
            lines.add(line);
            return;
        }
        lines.add(indent + start);
        for (int i = 0; i < components.size(); i++) {
            component(components.get(i), indent + CONTINUED, i + 1 < components.size() ? "," : end);
        }
    }

    private void component(SourceComponent component, String indent, String end) {
        comments(component.comments, indent);
        String line = indent + component.spell(imports) + end;
        if (line.length() <= WIDTH) {
            lines.add(line);
        } else {
            component.annotations.forEach(annotation -> annotation(annotation, indent));
            lines.add(indent + component.type.spell(imports) + " " + component.name + end);
        }
    }

    private void annotation(SourceAnnotation annotation, String indent) {
        String line = indent + annotation.spell(imports);
        if (line.length() <= WIDTH) {
            lines.add(line);
            return;
        }
        lines.add(indent + annotation.name(imports) + "(");
        List<String> arguments = annotation.arguments(imports);
        for (int i = 0; i < arguments.size(); i++) {
            argument(arguments.get(i) + (i + 1 < arguments.size() ? "," : ")"), indent + CONTINUED);
        }
    }

    /** Breaks a long argument between the items of an array, or else within a string, after a space. */
    private void argument(String argument, String indent) {
        String rest = argument;
        String margin = indent;
        while (margin.length() + rest.length() > WIDTH) {
            int between = 0;
            int within = 0;
            boolean quoted = false;
            for (int i = 0; i < WIDTH - margin.length() - 1; i++) {
                char c = rest.charAt(i);
                if (c == '\\') {
                    i++;
                } else if (c == '"') {
                    quoted = !quoted;
                } else if (c == ' ' && quoted) {
                    within = i + 1;
                } else if (c == ',' && !quoted) {
                    between = i + 1;
                }
            }
            if (between == 0 && within <= "+ \" ".length()) {
                break;
            }
            lines.add(margin + (between > 0 ? rest.substring(0, between) : rest.substring(0, within) + '"'));
            rest = between > 0 ? rest.substring(between).stripLeading() : "+ \"" + rest.substring(within);
            margin = indent + CONTINUED;
        }
        lines.add(margin + rest);
    }

    private void javadoc(List<String> paragraphs, String indent) {
        if (paragraphs.isEmpty()) {
            return;
        }
        String line = indent + "/** " + Escapes.javadoc(paragraphs.get(0)) + " */";
        if (paragraphs.size() == 1 && line.length() <= WIDTH) {
            lines.add(line);
            return;
        }
        lines.add(indent + "/**");
        for (int i = 0; i < paragraphs.size(); i++) {
            if (i > 0) {
                lines.add(indent + " *");
            }
            wrap((i > 0 ? "<p>" : "") + Escapes.javadoc(paragraphs.get(i)), indent + " * ");
        }
        lines.add(indent + " */");
    }

    private void comments(List<String> comments, String indent) {
        comments.forEach(comment -> wrap(Escapes.comment(comment), indent + "// "));
    }

    /** Breaks only at spaces, so that no escape is taken apart. */
    private void wrap(String text, String margin) {
        String rest = text.strip();
        while (margin.length() + rest.length() > WIDTH) {
            int space = rest.lastIndexOf(' ', WIDTH - margin.length());
            space = space > 0 ? space : rest.indexOf(' ');
            if (space < 0) {
                break;
            }
            lines.add(margin + rest.substring(0, space).stripTrailing());
            rest = rest.substring(space).stripLeading();
        }
        lines.add(margin + rest);
    }
}
