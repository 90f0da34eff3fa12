package io.splitwright.processor.layout;

import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.emit.FormatClasses;
import java.util.List;
import java.util.Optional;

/** A record as its layout has understood it. */
public interface Format {
    /** Why no file of this format can be cut, worded to follow "because". */
    Optional<String> whyNeverCut();

    /** The input format, the record reader, the output format and the record writer. */
    List<TypeSpec.Builder> emit(FormatClasses classes);
}
