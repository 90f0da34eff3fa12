package io.splitwright.processor.model;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FileSize;
import io.splitwright.annotations.FileTrailer;
import io.splitwright.annotations.ModifiedAt;
import io.splitwright.annotations.Offset;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.Partition;
import java.lang.annotation.Annotation;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What fills in a record component. */
public enum Role {
    CONTENT(Content.class),
    FILE_PATH(FilePath.class),
    FILE_SIZE(FileSize.class),
    MODIFIED_AT(ModifiedAt.class),
    OFFSET(Offset.class),
    PARENT(Parent.class),
    PARTITION(Partition.class),
    FILE_TRAILER(FileTrailer.class),
    /** A component with no role's annotation: the layout stores it. */
    FIELD(null);

    private final @Nullable Class<? extends Annotation> annotation;

    Role(@Nullable Class<? extends Annotation> annotation) {
        this.annotation = annotation;
    }

    /** The role that an annotation gives, if it gives one. */
    public static Optional<Role> givenBy(Attributes attributes) {
        return Stream.of(values())
                .filter(role -> role.annotation != null && attributes.is(role.annotation))
                .findFirst();
    }

    /** The annotation as a message names it. */
    public String label() {
        return annotation == null ? "field" : "@" + annotation.getSimpleName();
    }
}
