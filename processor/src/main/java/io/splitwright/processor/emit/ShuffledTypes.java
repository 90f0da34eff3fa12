package io.splitwright.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Role;
import java.util.List;
import java.util.Optional;

/** Emits the logical types of what crosses a job's shuffle. The class that asks for them takes in their methods. */
public final class ShuffledTypes {
    /** The class within {@code XJobs} that gives the schema of a {@code @Shuffled} record, and loads without Hadoop. */
    static final String SCHEMA_CLASS = "ShuffleSchema";

    private final Schemas schemas = new Schemas(component -> Optional.empty());

    public ShuffledTypes() {}

    public CodeBlock of(FieldType type, boolean hasLayout) {
        if (!type.isRecord()) {
            return schemas.logicalType(type, Optional.empty(), Role.FIELD);
        }
        ClassName record = (ClassName) type.name();
        return hasLayout
                ? CodeBlock.of("$T.FORMAT.schema()", Names.generated(record, "Files"))
                : CodeBlock.of("$T.get()", Names.generated(record, "Jobs").nestedClass(SCHEMA_CLASS));
    }

    public List<MethodSpec> methods() {
        return schemas.methods();
    }
}
