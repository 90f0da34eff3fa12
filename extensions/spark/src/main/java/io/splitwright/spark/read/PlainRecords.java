package io.splitwright.spark.read;

import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.xbean.asm9.ClassReader;
import org.apache.xbean.asm9.Opcodes;
import org.apache.xbean.asm9.Type;
import org.apache.xbean.asm9.tree.AbstractInsnNode;
import org.apache.xbean.asm9.tree.ClassNode;
import org.apache.xbean.asm9.tree.FieldInsnNode;
import org.apache.xbean.asm9.tree.VarInsnNode;

/**
 * Tells whether a record only holds its components, so that nothing is lost by never building it. Neither reflection nor an
 * annotation processor can tell a compact constructor from the implicit one, so this reads the class file.
 */
final class PlainRecords {
    private PlainRecords() {}

    /** Whether no constructor within the type can refuse or change a value, and no accessor can. */
    static boolean isPlain(LogicalType type) {
        if (type instanceof RecordSchema<?> record) {
            return (!record.type().isRecord() || onlyHolds(record.type()))
                    && record.fields().stream().allMatch(field -> isPlain(field.type()));
        } else if (type instanceof LogicalType.OptionalOf optional) {
            return isPlain(optional.element());
        } else if (type instanceof LogicalType.ListOf list) {
            return isPlain(list.element());
        } else if (type instanceof LogicalType.ArrayOf array) {
            return isPlain(array.element());
        }
        return !(type instanceof LogicalType.Coded content)
                || content.parts().stream().allMatch(PlainRecords::isPlain);
    }

    private static boolean onlyHolds(Class<?> record) {
        ClassNode code = new ClassNode();
        try (InputStream in = record.getResourceAsStream("/" + Type.getInternalName(record) + ".class")) {
            new ClassReader(in).accept(code, ClassReader.SKIP_DEBUG);
        } catch (IOException | IllegalArgumentException e) {
            // No class file, or one newer than Spark's ASM knows.
            return false;
        }
        List<String> constructor = new ArrayList<>(List.of("load 0", "super"));
        List<Type> parameters = new ArrayList<>();
        int local = 1;
        for (RecordComponent component : record.getRecordComponents()) {
            Type type = Type.getType(component.getType());
            if (!stepsOf(code, component.getName(), Type.getMethodDescriptor(type))
                    .equals(List.of("load 0", "get " + component.getName(), "return"))) {
                return false;
            }
            constructor.addAll(List.of("load 0", "load " + local, "put " + component.getName()));
            parameters.add(type);
            local += type.getSize();
        }
        constructor.add("return");
        return stepsOf(code, "<init>", Type.getMethodDescriptor(Type.VOID_TYPE, parameters.toArray(Type[]::new)))
                .equals(constructor);
    }

    private static List<String> stepsOf(ClassNode code, String name, String descriptor) {
        return code.methods.stream()
                .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .map(PlainRecords::step)
                .toList();
    }

    private static String step(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof VarInsnNode variable && opcode <= Opcodes.ALOAD) {
            return "load " + variable.var;
        } else if (instruction instanceof FieldInsnNode field && opcode >= Opcodes.GETFIELD) {
            return (opcode == Opcodes.GETFIELD ? "get " : "put ") + field.name;
        }
        return opcode == Opcodes.INVOKESPECIAL
                ? "super"
                : opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN ? "return" : "other";
    }
}
