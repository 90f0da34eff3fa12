package io.splitwright.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Plugin;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds how the type of a {@code @Content} component becomes bytes. */
final class ContentTypes {
    private static final ClassName CODEC = Names.runtime("ContentCodec");
    private static final ClassName FILE_CONTENT = Names.runtime("FileContent");
    private static final ClassName BUFFERED_IMAGE = ClassName.get("java.awt.image", "BufferedImage");
    private static final ClassName ENCODED_IMAGE = ClassName.get("io.splitwright.image", "EncodedImage");
    private static final String IMAGE_ARTIFACT = "io.splitwright:splitwright-runtime-image";

    private ContentTypes() {}

    static FieldType read(
            TypeMirror type,
            Element component,
            Attributes content,
            Function<TypeElement, FieldType> records,
            Context context) {
        Site site = Site.of(component);
        if (isUnknownEncodedImage(type, context) && !context.require(ENCODED_IMAGE, IMAGE_ARTIFACT, site, type)) {
            return new FieldType.Unsupported(ENCODED_IMAGE);
        }
        context.resolve(type, site);
        TypeName name = TypeName.get(type);
        Optional<TypeMirror> codec = content.namedClass("codec");
        if (codec.isPresent()) {
            return withCodec(type, codec.get(), content.site("codec"), context);
        }
        Optional<Scalar> scalar =
                FieldType.scalarOf(name).filter(each -> each == Scalar.BYTES || each == Scalar.STRING);
        if (scalar.isPresent()) {
            return new FieldType.Plain(name, scalar.get());
        }
        if (context.types().asElement(type) instanceof TypeElement record
                && Declarations.isRecordOrSealed(record)
                && Declarations.bindingOf(record).isPresent()) {
            return records.apply(record);
        }
        return builtIn(name, site, context).orElseGet(() -> {
            context.error(site, Problem.NO_CODEC, name, component.getSimpleName());
            return new FieldType.Unsupported(name);
        });
    }

    /** An image or a {@code FileContent}. Its type says how it crosses the shuffle, with or without {@code @Content}. */
    static Optional<FieldType> builtIn(TypeName name, Site site, Context context) {
        if (name.equals(FILE_CONTENT)) {
            return Optional.of(new FieldType.Streamed(name));
        }
        if (name instanceof ClassName image && (image.equals(BUFFERED_IMAGE) || image.equals(ENCODED_IMAGE))) {
            context.require(ENCODED_IMAGE, IMAGE_ARTIFACT, site, image.simpleName());
            return Optional.of(new FieldType.Encoded(
                    name, new Plugin(ENCODED_IMAGE.peerClass(image.simpleName() + "Codec"), Plugin.Takes.SETTINGS)));
        }
        return Optional.empty();
    }

    private static boolean isUnknownEncodedImage(TypeMirror type, Context context) {
        return type.getKind() == TypeKind.ERROR
                && context.types().asElement(type) instanceof TypeElement unknown
                && unknown.getSimpleName().contentEquals(ENCODED_IMAGE.simpleName());
    }

    private static FieldType withCodec(TypeMirror type, TypeMirror codec, Site site, Context context) {
        TypeName name = TypeName.get(type);
        if (!Plugins.handledType(codec, CODEC, site, context).equals(Optional.of(name.box()))) {
            context.error(site, Problem.WRONG_CODEC, codec, name.box());
            return new FieldType.Unsupported(name);
        }
        return new FieldType.Encoded(
                name,
                Plugins.creatable((TypeElement) context.types().asElement(codec), site, context),
                partsOf(type, site, context));
    }

    /** A codec may fill its record with any types, so one that we cannot store is no error: its content stays bytes. */
    private static Optional<FieldType> partsOf(TypeMirror type, Site site, Context context) {
        Context quiet = context.quiet();
        FieldType parts = FieldTypes.of(type, site, quiet);
        boolean storable = parts.isRecord()
                && quiet.report().isClean()
                && parts.withParts()
                        .noneMatch(
                                part -> part instanceof FieldType.Unsupported || part instanceof FieldType.Recursive);
        return storable ? Optional.of(parts) : Optional.empty();
    }
}
