package io.splitwright.processor.binding.positions;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.Names;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A width or a count that other components give.
 *
 * @param path the component that it is the length of
 * @param fields earlier components of the same record
 * @param outer the fields of the generated class that keep components of the records around it
 * @param header the name of the component that holds the file's header
 * @param headerFields components of that header
 */
public record Length(
        String path, List<String> fields, List<String> outer, String header, List<String> headerFields, int adjust) {
    /** The field of a generated reader that holds the file's header. */
    public static final String HEADER = "fileHeader";

    static final ClassName LENGTHS = Names.runtime("format.binding.positions", "Lengths");

    /** Its value where the fields have been read into locals. */
    public CodeBlock onReading() {
        return code(Stream.concat(
                fields.stream().map(FieldGroup::local), headerFields.stream().map(name -> HEADER + "." + name + "()")));
    }

    public CodeBlock onWriting() {
        return code(Stream.concat(fields.stream(), headerFields.stream().map(name -> header + "()." + name))
                .map(name -> "record." + name + "()"));
    }

    /** Whether any component of the record, or of one around it, gives it. */
    boolean isOwn() {
        return !fields.isEmpty() || !outer.isEmpty();
    }

    private CodeBlock code(Stream<String> factors) {
        return CodeBlock.of(
                "$T.of($L, $L, $L)",
                LENGTHS,
                Code.string(path),
                adjust,
                Stream.concat(factors, outer.stream()).collect(Collectors.joining(", ")));
    }
}
