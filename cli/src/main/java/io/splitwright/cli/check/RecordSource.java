package io.splitwright.cli.check;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import io.splitwright.cli.source.Code;
import io.splitwright.cli.source.Imports;
import io.splitwright.runtime.format.text.Excerpts;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A record's source, parsed by the compiler. Its declarations can be changed, and all else stays as it was written. */
final class RecordSource {
    private static final Pattern LAYOUT = Pattern.compile("(.*\\.)?(Delimited|FixedWidth|Binary|Pattern)Input");

    final String text;
    final Imports imports;
    final List<Declared> components = new ArrayList<>();

    private final String recordName;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final List<Declared> layouts = new ArrayList<>();
    private final Map<Declared, String> asParsed = new LinkedHashMap<>();
    private final Map<Declared, String> columnNames = new HashMap<>();
    private final Map<String, ClassTree> types = new LinkedHashMap<>();
    private final Map<String, Code> newMembers = new LinkedHashMap<>();

    /** Takes the simple name of the type that has the format. */
    RecordSource(String text, String recordName) throws IOException {
        this.text = text;
        this.recordName = recordName;
        JavaFileObject file = new SimpleJavaFileObject(URI.create("memory:/Row.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return text;
            }
        };
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(Writer.nullWriter(), null, unused -> {}, List.of("-proc:none"), null, List.of(file));
        this.unit = task.parse().iterator().next();
        this.positions = Trees.instance(task).getSourcePositions();
        unit.getTypeDecls().forEach(this::visit);
        Stream.concat(components.stream(), layouts.stream()).forEach(each -> asParsed.put(each, each.spell()));
        this.imports = new Imports(Set.copyOf(types.keySet()));
    }

    private void visit(Tree tree) {
        if (!(tree instanceof ClassTree type)) {
            return;
        }
        String owner = type.getSimpleName().toString();
        types.put(owner, type);
        for (AnnotationTree annotation : type.getModifiers().getAnnotations()) {
            if (LAYOUT.matcher(annotation.getAnnotationType().toString()).matches()) {
                layouts.add(declared(owner, "", "", annotation, List.of(annotation)));
            }
        }
        for (Tree member : type.getMembers()) {
            // A record has no other fields of an instance than its components.
            if (type.getKind() == Tree.Kind.RECORD
                    && member instanceof VariableTree field
                    && !field.getModifiers().getFlags().contains(Modifier.STATIC)) {
                String name = field.getName().toString();
                components.add(declared(
                        owner,
                        sourceOf(field.getType()),
                        name,
                        field,
                        field.getModifiers().getAnnotations()));
            }
            visit(member);
        }
    }

    private Declared declared(String owner, String type, String name, Tree tree, List<? extends AnnotationTree> all) {
        int start = (int) positions.getStartPosition(unit, tree);
        Declared declared = new Declared(
                owner, type, name, start, endOf(tree), unit.getLineMap().getLineNumber(start));
        for (AnnotationTree annotation : all) {
            String written = annotation.getAnnotationType().toString();
            Map<String, String> attributes = declared.annotate(written);
            for (ExpressionTree argument : annotation.getArguments()) {
                String attribute = argument instanceof AssignmentTree set
                        ? set.getVariable().toString()
                        : "value";
                Tree value = argument instanceof AssignmentTree set ? set.getExpression() : argument;
                attributes.put(attribute, sourceOf(value).replaceAll("\\s*\\R\\s*", " "));
                if (written.endsWith("Column") && attribute.equals("name") && value instanceof LiteralTree literal) {
                    columnNames.put(declared, String.valueOf(literal.getValue()));
                }
            }
        }
        return declared;
    }

    private int endOf(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    private String sourceOf(Tree tree) {
        return text.substring((int) positions.getStartPosition(unit, tree), endOf(tree));
    }

    /** The annotation of the record that has the fields: the named one, or its payload. */
    Optional<Declared> layout() {
        return layouts.stream()
                .filter(layout -> layouts.size() == 1 || layout.owner.equals(recordName))
                .findFirst();
    }

    /** The name by which a header finds a component. */
    String columnOf(Declared component) {
        return columnNames.getOrDefault(component, component.name);
    }

    /** The component that a message's label means, if only one can be meant. */
    Optional<Declared> find(String label, String variant) {
        List<Declared> found = components.stream()
                .filter(component -> label.startsWith("column")
                        ? label.equals(labelOf(component))
                        : label.endsWith("\"" + component.name + "\"") || label.endsWith("." + component.name + "\""))
                .toList();
        String[] path = label.replaceAll(".* \"|\"$", "").split("\\.", -1);
        String owner = variant.isEmpty() ? layout().map(layout -> layout.owner).orElse(recordName) : variant;
        for (int i = 0; i < path.length - 1 && !label.startsWith("column"); i++) {
            String key = owner + "." + path[i];
            owner = components.stream()
                    .filter(component -> component.key().equals(key))
                    .map(component -> component.type.replaceAll(".*[<.]|[>\\[\\] ]", ""))
                    .findFirst()
                    .orElse("");
        }
        String holder = owner;
        return found.stream()
                .filter(component -> found.size() == 1 || component.owner.equals(holder))
                .findFirst();
    }

    private String labelOf(Declared component) {
        String occurrence = component.attribute("Column", "occurrence").orElse("1");
        return "column " + Excerpts.quote(columnOf(component)) + (occurrence.equals("1") ? "" : " no. " + occurrence);
    }

    /** Declares a class in the outermost type, unless it is there, and gives its name. */
    String addClass(String noun, Function<String, Code> source) {
        for (int number = 1; ; number++) {
            String name = number == 1 ? noun : noun + number;
            String wanted = source.apply(name).spell(imports);
            Code added = newMembers.get(name);
            if (added == null ? !types.containsKey(name) : added.spell(imports).equals(wanted)) {
                newMembers.put(name, source.apply(name));
                return types.keySet().iterator().next() + "." + name;
            }
        }
    }

    /** The classes that were added. */
    List<String> addedClasses() {
        return newMembers.values().stream().map(member -> member.spell(imports)).toList();
    }

    /** The import statements that the changes need. */
    List<String> addedImports() {
        List<String> present = unit.getImports().stream()
                .map(each -> "import " + each.getQualifiedIdentifier() + ";")
                .toList();
        return imports.statements().stream()
                .filter(each -> !present.contains(each) && !present.contains(each.replaceAll("\\w+;$", "*;")))
                .toList();
    }

    /** The text with all changes. */
    String changed() {
        record Edit(int end, String text) {}
        Map<Integer, Edit> edits = new TreeMap<>(Comparator.reverseOrder());
        asParsed.forEach((declared, before) -> {
            if (!declared.spell().equals(before)) {
                edits.put(declared.start, new Edit(declared.end, declared.spell()));
            }
        });
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        int close = endOf(types.values().iterator().next()) - 1;
        for (String member : addedClasses()) {
            String lines = ((text.charAt(close - 1) == '{' ? "\n\n" : "\n") + member.indent(4))
                    .replaceAll("(?m)^ +$", "")
                    .replace("\n", lineEnd);
            edits.merge(
                    close,
                    new Edit(close, lines),
                    (a, b) -> new Edit(close, a.text + b.text.replaceFirst("\\R\\R", lineEnd)));
        }
        for (String statement : addedImports()) {
            int at = importPlace(statement);
            edits.merge(at, new Edit(at, statement + lineEnd), (a, b) -> new Edit(at, a.text + b.text));
        }
        StringBuilder changed = new StringBuilder(text);
        edits.forEach((start, edit) -> changed.replace(start, edit.end, edit.text));
        return changed.toString();
    }

    /** Before the first import that sorts after it, or else after the last. */
    private int importPlace(String statement) {
        int place = unit.getPackage() == null ? 0 : afterLine(unit.getPackage());
        for (Tree existing : unit.getImports()) {
            if (sourceOf(existing).compareTo(statement) > 0
                    && !sourceOf(existing).startsWith("import static")) {
                return (int) positions.getStartPosition(unit, existing);
            }
            place = afterLine(existing);
        }
        return place;
    }

    private int afterLine(Tree tree) {
        int end = endOf(tree);
        return end + (text.startsWith("\r\n", end) ? 2 : text.startsWith("\n", end) ? 1 : 0);
    }
}
