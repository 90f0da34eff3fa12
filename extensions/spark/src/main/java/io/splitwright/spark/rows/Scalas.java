package io.splitwright.spark.rows;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.util.CaseInsensitiveMap;
import scala.Function1;
import scala.PartialFunction;
import scala.Product;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.AbstractPartialFunction;

/** Between Java's collections and functions and Scala's. */
public final class Scalas {
    private Scalas() {}

    public static <E> Seq<E> seq(List<E> list) {
        return CollectionConverters.asScala(list).toList();
    }

    public static <E> List<E> list(scala.collection.Seq<E> seq) {
        return CollectionConverters.asJava(seq);
    }

    public static <V> scala.collection.immutable.Map<String, V> map(Map<String, V> map) {
        return scala.collection.immutable.Map$.MODULE$.from(CollectionConverters.asScala(map));
    }

    /** Options with their keys as the user wrote them. */
    public static Map<String, String> options(scala.collection.immutable.Map<String, String> options) {
        return CollectionConverters.asJava(
                options instanceof CaseInsensitiveMap<String> any ? any.originalMap() : options);
    }

    /** A function that is defined everywhere. */
    public static <A, B> PartialFunction<A, B> total(Function<A, B> function) {
        return new AbstractPartialFunction<>() {
            @Override
            public boolean isDefinedAt(A value) {
                return true;
            }

            @Override
            public B apply(A value) {
                return function.apply(value);
            }

            @Override
            @SuppressWarnings("unchecked") // Scala bounds B1 below by B, which Java cannot say.
            public <A1 extends A, B1> B1 applyOrElse(A1 value, Function1<A1, B1> otherwise) {
                return (B1) apply(value);
            }
        };
    }

    /** A copy of a case class with one field changed. The other fields differ between releases of Spark. */
    @SuppressWarnings("unchecked") // A copy is of the same class.
    public static <P extends Product> P with(P original, String field, Object value) {
        Object[] fields = new Object[original.productArity()];
        Arrays.setAll(fields, i -> original.productElementName(i).equals(field) ? value : original.productElement(i));
        Method copy = Stream.of(original.getClass().getMethods())
                .filter(method -> method.getName().equals("copy") && method.getParameterCount() == fields.length)
                .findFirst()
                .orElseThrow();
        return (P) Undeclared.get(() -> copy.invoke(original, fields));
    }
}
