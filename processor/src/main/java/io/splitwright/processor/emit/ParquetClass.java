package io.splitwright.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Emits {@code XParquet}, which writes a record as Parquet. It names no type of Hadoop. */
public final class ParquetClass {
    public static final ClassName FORMAT = ClassName.get("io.splitwright.parquet", "ParquetFormat");

    private ParquetClass() {}

    /** {@code calls} refine the format. A layout's schema knows the digits of its decimals. */
    public static TypeSpec.Builder emit(Declaration record, boolean hasLayout, Members members, List<CodeBlock> calls) {
        Schemas schemas = new Schemas(component -> Optional.empty());
        CodeBlock schema = hasLayout
                ? CodeBlock.of("$T.FORMAT.schema()", Names.generated(record.name(), "Files"))
                : CodeBlock.of("$L()", schemas.methodFor(record));
        return Code.utilityClass(Names.generated(record.name(), "Parquet"))
                .addJavadoc(
                        "Writes {@code $L} records as Parquet, with or without an engine.\n",
                        record.name().simpleName())
                .addFields(members.constants())
                .addField(FieldSpec.builder(
                                ParameterizedTypeName.get(FORMAT, record.name()),
                                "FORMAT",
                                Modifier.PUBLIC,
                                Modifier.STATIC,
                                Modifier.FINAL)
                        .addJavadoc("The columns, the codec and the partitions.\n")
                        .initializer(Code.chain(CodeBlock.of("$T.of($L)", FORMAT, schema), calls))
                        .build())
                .addMethods(FilesClass.writing(record))
                .addMethods(schemas.methods());
    }
}
