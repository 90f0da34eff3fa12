package io.splitwright.processor.binding.positions;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import io.splitwright.processor.binding.Coders;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The stored components of a record, side by side. */
public record FieldGroup(String path, ClassName type, List<Slot> slots) implements Part {
    public static final ClassName RULER = Names.runtime("format.binding.binary", "Ruler");

    /** A component's part, and the gaps beside it. */
    public record Slot(Component component, Part part, int before, int after, boolean blankGaps) {}

    /** The local that holds a component. Its ending keeps a component from hiding a parameter or a package. */
    static String local(String component) {
        return component + "Value";
    }

    @Override
    public long size() {
        return slots.stream()
                .mapToLong(slot -> slot.part.size() + slot.before + slot.after)
                .sum();
    }

    @Override
    public boolean isFixed() {
        return slots.stream().allMatch(slot -> slot.part.isFixed());
    }

    /** Whether its size depends on its own bytes, and not only on the file's header. */
    public boolean hasOwnLengths() {
        return slots.stream()
                .map(Slot::part)
                .anyMatch(part -> !part.isFixed()
                        && (part.length().map(Length::isOwn).orElse(true)
                                || (part instanceof Repeat repeat
                                        && !repeat.element().isFixed())));
    }

    /** The most bytes that it can take, as far as the widths of the fields that give lengths tell. */
    public long longest() {
        return (long) slots.stream()
                .mapToDouble(slot -> longest(slot.part) + slot.before + slot.after)
                .sum();
    }

    private double longest(Part part) {
        if (part.isFixed()) {
            return (double) part.size();
        }
        if (part instanceof FieldGroup group) {
            return (double) group.longest();
        }
        Length length = part.length()
                .filter(own -> own.headerFields().isEmpty() && own.outer().isEmpty())
                .orElse(null);
        if (length == null) {
            return (double) Long.MAX_VALUE;
        }
        double count = 1;
        for (String field : length.fields()) {
            count *= slots.stream()
                    .filter(slot -> slot.component.name().equals(field)
                            && !(slot.component.type() instanceof FieldType.Converted))
                    .mapToDouble(slot -> Math.pow(256, (double) slot.part.size()))
                    .findFirst()
                    .orElse((double) Long.MAX_VALUE);
        }
        return part.size()
                + (count + Math.abs(length.adjust())) * (part instanceof Repeat repeat ? longest(repeat.element()) : 1);
    }

    @Override
    public boolean mayBeBlank() {
        return slots.stream().allMatch(slot -> slot.part.mayBeBlank());
    }

    @Override
    public CodeBlock read(Scope scope) {
        MethodSpec.Builder method = scope.method("read", type.simpleName());
        CodeBlock body = readBody(
                reads(scope),
                stored -> CodeBlock.of(
                        "new $T($L)",
                        type,
                        Code.arguments(
                                slots.stream().map(Slot::component).map(stored).toList())));
        return scope.call(
                method.returns(type).addParameter(scope.cursor(), "in").addCode(body), CodeBlock.of("in"));
    }

    /** The expression that reads each slot, by its name. Asking for one adds its helpers to the scope, so it is asked once. */
    private Map<String, CodeBlock> reads(Scope scope) {
        Map<String, CodeBlock> reads = new HashMap<>();
        slots.forEach(slot -> reads.put(slot.component.name(), slot.part.read(scope)));
        return reads;
    }

    /** The statements that read the slots, and return what {@code construct} makes of their values. */
    private CodeBlock readBody(
            Map<String, CodeBlock> reads, Function<Function<Component, CodeBlock>, CodeBlock> construct) {
        boolean needsLocals = slots.stream()
                .anyMatch(slot ->
                        slot.before > 0 || slot.after > 0 || slot.part.length().isPresent());
        CodeBlock.Builder code = CodeBlock.builder();
        Map<Component, CodeBlock> values = new HashMap<>();
        for (Slot slot : slots) {
            String skip = slot.blankGaps ? "in.skipBlanks" : "in.skip";
            gap(skip, slot.before, code);
            CodeBlock read = Objects.requireNonNull(reads.get(slot.component().name()));
            if (needsLocals) {
                declare(slot, read, code);
            }
            values.put(slot.component, needsLocals ? CodeBlock.of("$L", local(slot.component.name())) : read);
            gap(skip, slot.after, code);
        }
        return code.addStatement(
                        "return $L",
                        construct.apply(component -> values.getOrDefault(component, CodeBlock.of(Length.HEADER))))
                .build();
    }

    @Override
    public CodeBlock write(CodeBlock value, Scope scope) {
        MethodSpec.Builder method = scope.method("put", type.simpleName())
                .addParameter(type, "record")
                .addParameter(scope.cursor(), "out")
                .addCode(writeBody(scope, component -> component.on("record")));
        return CodeBlock.of("$L;\n", scope.call(method, CodeBlock.of("$L, out", scope.required(path, type, value))));
    }

    public CodeBlock writeBody(Scope scope, Function<Component, CodeBlock> values) {
        CodeBlock.Builder code = CodeBlock.builder();
        for (Slot slot : slots) {
            gap("out.skip", slot.before, code);
            code.add(slot.part.write(values.apply(slot.component), scope));
            gap("out.skip", slot.after, code);
        }
        return code.build();
    }

    @Override
    public CodeBlock measure(Scope scope) {
        MethodSpec.Builder method = scope.method("measure", type.simpleName())
                .addParameter(RULER, "ruler")
                .addException(IOException.class)
                .addCode(measureBody(scope));
        return CodeBlock.of("$L;\n", scope.call(method, CodeBlock.of("ruler")));
    }

    /** The statements that add up the slots. They read only the fields that give lengths, and the probes. */
    public CodeBlock measureBody(Scope scope) {
        CodeBlock.Builder code = CodeBlock.builder();
        boolean declared = false;
        long pending = 0;
        for (Slot slot : slots) {
            pending += slot.before;
            boolean givesLength = (slot.part instanceof KeptPart && hasOwnLengths()) || givesLength(slot.component);
            Optional<CodeBlock> probe = hasOwnLengths() ? slot.part.probe(scope) : Optional.empty();
            if (slot.part.isFixed() && !givesLength && probe.isEmpty()) {
                pending += slot.part.size() + slot.after;
                continue;
            }
            gap("ruler.skip", pending, code);
            pending = slot.after;
            if (!slot.part.isFixed()) {
                code.add(slot.part.measure(scope));
                continue;
            }
            code.add(declared ? CodeBlock.of("") : CodeBlock.of("$T ", scope.cursor()));
            code.addStatement("in = ruler.field($L)", slot.part.size());
            declared = true;
            if (givesLength) {
                declare(slot, slot.part.read(scope), code);
            } else {
                code.addStatement(probe.orElseThrow());
            }
        }
        gap("ruler.skip", pending, code);
        return code.build();
    }

    @Override
    public CodeBlock map(Scope scope) {
        CodeBlock.Builder code = CodeBlock.builder();
        slots.stream().takeWhile(slot -> slot.part.isFixed()).forEach(slot -> {
            gap("map.skip", slot.before, code);
            code.add(slot.part.map(scope));
            gap("map.skip", slot.after, code);
        });
        return code.build();
    }

    /** The decoder's methods that build the record, and that give only some of its components. */
    public List<MethodSpec> readMethods(Coders coders, Scope scope) {
        Map<String, CodeBlock> reads = reads(scope);
        MethodSpec read = Code.override("read")
                .returns(type)
                .addParameter(scope.cursor(), "in")
                .addCode(readBody(reads, coders::construct))
                .build();
        return List.of(read, new SlotProjection(slots, reads, scope).method(coders.record()));
    }

    /** The encoder's method that puts the record. */
    public MethodSpec putMethod(Scope scope) {
        return Code.override("put")
                .addParameter(type, "record")
                .addParameter(scope.cursor(), "out")
                .addCode(writeBody(scope, component -> component.on("record")))
                .build();
    }

    /** The decoder's method that says where the fields of text lie. */
    public MethodSpec mapMethod(Scope scope) {
        return Code.override("map")
                .addParameter(Names.runtime("format.binding.positions", "ColumnMap"), "map")
                .addCode(map(scope))
                .build();
    }

    @Override
    public boolean hasSpelledValue() {
        return slots.stream().anyMatch(slot -> slot.part.hasSpelledValue());
    }

    private boolean givesLength(Component component) {
        return slots.stream()
                .filter(slot -> !slot.part.isFixed())
                .flatMap(slot -> slot.part.length().stream())
                .anyMatch(length -> length.fields().contains(component.name()));
    }

    static void declare(Slot slot, CodeBlock read, CodeBlock.Builder code) {
        code.addStatement("$T $L = $L", slot.component.type().name(), local(slot.component.name()), read);
    }

    static void gap(String skip, long size, CodeBlock.Builder code) {
        if (size > 0) {
            code.addStatement("$L($L)", skip, size);
        }
    }
}
