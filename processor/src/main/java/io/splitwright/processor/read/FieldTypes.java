package io.splitwright.processor.read;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import io.splitwright.annotations.ConvertedBy;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Sorts the type of a field by how it can be stored. */
public final class FieldTypes {
    private static final ClassName CONVERTER = Names.runtime("FieldConverter");

    private final Context context;
    private final Function<TypeElement, FieldType> nestedRecords;

    FieldTypes(Context context, Function<TypeElement, FieldType> nestedRecords) {
        this.context = context;
        this.nestedRecords = nestedRecords;
    }

    /** The type of something that is no component, such as a step's key. */
    public static FieldType of(TypeMirror type, Site site, Context context) {
        context.resolve(type, site);
        return new FieldTypes(context, new Declarations(context)::nested).sort(type, Optional.empty(), site);
    }

    FieldType read(TypeMirror type, Element component) {
        context.resolve(type, Site.of(component));
        Optional<Attributes> convertedBy = Attributes.find(component, ConvertedBy.class);
        if (convertedBy.isEmpty()) {
            return sort(type, Optional.empty(), Site.of(component));
        }
        Site site = convertedBy.get().site("value");
        Optional<TypeMirror> converter = convertedBy.get().namedClass("value");
        Optional<FieldType> converted = converter
                .flatMap(named -> Plugins.handledType(named, CONVERTER, site, context)
                        .map(handled -> new FieldType.Converted(
                                handled,
                                Plugins.creatable((TypeElement) context.types().asElement(named), site, context))))
                .map(conversion -> sort(type, Optional.of(conversion), site))
                .filter(FieldTypes::isConverted);
        if (converted.isEmpty()) {
            context.error(
                    site,
                    Problem.WRONG_CONVERTER,
                    converter.map(Object::toString).orElse("void"),
                    TypeName.get(type).box());
        }
        return converted.orElseGet(() -> new FieldType.Unsupported(TypeName.get(type)));
    }

    private static boolean isConverted(FieldType type) {
        return type.withParts()
                .takeWhile(part -> !(part instanceof FieldType.Nested))
                .anyMatch(FieldType.Converted.class::isInstance);
    }

    /** A conversion applies to the type itself, or to the elements of an optional, a list or an array. */
    private FieldType sort(TypeMirror type, Optional<FieldType.Converted> conversion, Site site) {
        TypeName name = TypeName.get(type);
        if (conversion.isPresent() && conversion.get().name().equals(name.box())) {
            return new FieldType.Converted(name, conversion.get().converter());
        }
        Optional<Scalar> scalar = FieldType.scalarOf(name);
        if (scalar.isPresent()) {
            return new FieldType.Plain(name, scalar.get());
        }
        if (type.getKind() == TypeKind.ARRAY && isReifiable(name)) {
            return new FieldType.ArrayOf(name, sort(((ArrayType) type).getComponentType(), conversion, site));
        }
        if (name instanceof ParameterizedTypeName generic) {
            List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
            if (generic.rawType().equals(ClassName.get(Optional.class))) {
                return new FieldType.OptionalOf(name, sort(arguments.get(0), conversion, site));
            }
            if (generic.rawType().equals(ClassName.get(List.class))) {
                return new FieldType.ListOf(name, sort(arguments.get(0), conversion, site));
            }
        } else if (type.getKind() == TypeKind.DECLARED) {
            TypeElement element = (TypeElement) context.types().asElement(type);
            if (element.getKind() == ElementKind.ENUM) {
                return new FieldType.Enumerated(ClassName.get(element), constantsOf(element));
            }
            if ((element.getKind() == ElementKind.RECORD || holdsOnlyRecords(element))
                    && element.getTypeParameters().isEmpty()) {
                return nestedRecords.apply(element);
            }
        }
        return ContentTypes.builtIn(name, site, context).orElseGet(() -> new FieldType.Unsupported(name));
    }

    private static boolean isReifiable(TypeName name) {
        return name instanceof ArrayTypeName array
                ? isReifiable(array.componentType())
                : !(name instanceof ParameterizedTypeName);
    }

    private static List<String> constantsOf(TypeElement enumType) {
        return enumType.getEnclosedElements().stream()
                .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                .map(constant -> constant.getSimpleName().toString())
                .toList();
    }

    private boolean holdsOnlyRecords(TypeElement type) {
        return Declarations.isSealed(type)
                && type.getPermittedSubclasses().stream()
                        .map(each -> (TypeElement) context.types().asElement(each))
                        .allMatch(each -> each.getKind() == ElementKind.RECORD || holdsOnlyRecords(each));
    }
}
