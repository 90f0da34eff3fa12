package io.splitwright.processor.binding.positions;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import io.splitwright.annotations.Magic;
import io.splitwright.processor.binding.Coders;
import io.splitwright.processor.binding.Projections;
import io.splitwright.processor.binding.positions.FieldGroup.Slot;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Emits the reading of the fields that an engine asks for. Others are passed over, where their size is known.
 *
 * @param reads the expression that reads each slot, by its name
 */
record SlotProjection(List<Slot> slots, Map<String, CodeBlock> reads, Scope scope) {
    MethodSpec method(Declaration record) {
        Projections projections = new Projections(record);
        CodeBlock.Builder code = CodeBlock.builder();
        for (Slot slot : slots) {
            String skip = slot.blankGaps() ? "in.skipBlanks" : "in.skip";
            FieldGroup.gap(skip, slot.before(), code);
            project(slot, projections, code);
            FieldGroup.gap(skip, slot.after(), code);
        }
        record.components().stream()
                .filter(component ->
                        slots.stream().noneMatch(slot -> slot.component().equals(component)))
                .forEach(component -> code.add(projections.ifWanted(
                        component,
                        projections.put(component, Coders.value(component, header -> CodeBlock.of(Length.HEADER))))));
        return projections.method(Code.override("projectFields").addParameter(scope.cursor(), "in"), code.build());
    }

    private void project(Slot slot, Projections projections, CodeBlock.Builder code) {
        Component component = slot.component();
        CodeBlock read = Objects.requireNonNull(reads.get(slot.component().name()));
        if (isAlwaysRead(slot)) {
            FieldGroup.declare(slot, read, code);
            code.add(projections.ifWanted(
                    component, projections.put(component, CodeBlock.of("$L", FieldGroup.local(component.name())))));
            return;
        }

        code.beginControlFlow("if ($L)", projections.wants(component))
                .add(slot.part().project(projections, component, scope).orElse(projections.put(component, read)))
                .nextControlFlow("else")
                .addStatement("in.skip($L)", slot.part().size())
                .endControlFlow();
    }

    /** Whether its size is unknown, it is a magic number, or another field depends on it. */
    private boolean isAlwaysRead(Slot slot) {
        return !slot.part().isFixed()
                || slot.part() instanceof KeptPart
                || slot.component().annotation(Magic.class).isPresent()
                || slots.stream()
                        .flatMap(other -> other.part().length().stream())
                        .anyMatch(length ->
                                length.fields().contains(slot.component().name()));
    }
}
