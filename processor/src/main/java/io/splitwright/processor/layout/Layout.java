package io.splitwright.processor.layout;

import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.read.Context;
import java.lang.annotation.Annotation;
import java.util.Set;

/** One way to lay records out in files. Implementations are services, so adding one edits no list. */
public interface Layout {
    /** The annotation that declares this layout. It has the attributes {@code include} and {@code recursive}. */
    Class<? extends Annotation> annotation();

    /** The annotations that this layout reads on components, besides those of a {@code Role}. */
    Set<Class<? extends Annotation>> componentAnnotations();

    /** Whether each record is a file, so that its key is its path and not its offset. */
    default boolean isWholeFile() {
        return false;
    }

    /** Reads and checks a record. It reports every problem that it can find, and then its result is not emitted. */
    Format read(Declaration record, Attributes annotation, Context context);

    /** A layout that can also stand on a sealed interface, for files of several record types. */
    interface OfVariants extends Layout {
        Format readVariants(Declaration sealed, Attributes annotation, Context context);
    }
}
