package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the component that holds a whole file's bytes or a frame's payload: a {@code byte[]}, a {@code String}, a
 * {@code FileContent}, a {@code BufferedImage}, an {@code EncodedImage}, or any type that has a {@link #codec}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Content {
    /** A {@code ContentCodec} for the component's type. Its constructor takes nothing, or a {@code Configuration}. */
    Class<?> codec() default void.class;
}
