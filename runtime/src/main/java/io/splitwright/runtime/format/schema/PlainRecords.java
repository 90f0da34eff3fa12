package io.splitwright.runtime.format.schema;

import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Tells whether a record only holds its components, so that nothing is lost by never building it. Neither reflection nor an
 * annotation processor can tell a compact constructor from the implicit one, so this reads the class file.
 */
public final class PlainRecords {
    private PlainRecords() {}

    /** Whether no constructor within the type can refuse or change a value, and no accessor can. */
    public static boolean isPlain(LogicalType type) {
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
        Map<String, List<String>> methods = MethodSteps.of(record);
        List<String> constructor = new ArrayList<>(List.of("load 0", "super"));
        List<Class<?>> parameters = new ArrayList<>();
        int local = 1;
        for (RecordComponent component : record.getRecordComponents()) {
            Class<?> type = component.getType();
            String accessor = component.getName() + MethodType.methodType(type).descriptorString();
            if (!List.of("load 0", "get " + component.getName(), "return").equals(methods.get(accessor))) {
                return false;
            }
            constructor.addAll(List.of("load 0", "load " + local, "put " + component.getName()));
            parameters.add(type);
            local += type == long.class || type == double.class ? 2 : 1;
        }
        constructor.add("return");
        return constructor.equals(methods.get(
                "<init>" + MethodType.methodType(void.class, parameters).descriptorString()));
    }
}
