package io.splitwright.runtime.format.binding.variants;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.text.Excerpts;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The records of a sealed interface, with their tags and their parents. Immutable.
 *
 * @param place the characters or bytes before the tag, or its column
 * @param <T> the interface
 */
public record Variants<T>(int place, List<Variant<T>> all) {
    /**
     * One record type. It has no tag if it stands for all others.
     *
     * @param numbers tags that are no text, as their bytes in hexadecimal
     * @param tagIsInGap whether no component holds the tag, so that the writer fills it in
     * @param <T> the interface
     */
    public record Variant<T>(
            Class<? extends T> type,
            List<String> texts,
            List<String> numbers,
            boolean tagIsInGap,
            List<Link<T>> parents) {
        List<byte[]> tags(Charset charset) {
            return Stream.concat(
                            texts.stream().map(text -> text.getBytes(charset)),
                            numbers.stream().map(HexFormat.of()::parseHex))
                    .toList();
        }

        boolean isOtherwise() {
            return texts.isEmpty() && numbers.isEmpty();
        }

        String name() {
            return type.getSimpleName();
        }
    }

    /**
     * A {@code @Parent} component.
     *
     * @param <T> the interface
     */
    public record Link<T>(Class<? extends T> type, Function<T, Optional<?>> parent) {}

    public static <T> Variants<T> taggedAt(int place) {
        return new Variants<>(place, List.of());
    }

    /** Adds a record type. The calls that follow are about it. */
    public Variants<T> add(Class<? extends T> type, String... texts) {
        return new Variants<>(place, plus(all, new Variant<T>(type, List.of(texts), List.of(), false, List.of())));
    }

    public Variants<T> orBytes(String... numbers) {
        return change(last -> new Variant<>(last.type, last.texts, List.of(numbers), last.tagIsInGap, last.parents));
    }

    public Variants<T> inGap() {
        return change(last -> new Variant<>(last.type, last.texts, last.numbers, true, last.parents));
    }

    /** {@code component} gives the parent, null or an {@code Optional}. */
    public <C extends T> Variants<T> parent(
            Class<C> child, Class<? extends T> parent, Function<C, ? extends @Nullable Object> component) {
        Link<T> link = new Link<>(parent, record -> {
            Object value = component.apply(child.cast(record));
            return value instanceof Optional<?> optional ? optional : Optional.ofNullable(value);
        });
        return change(
                last -> new Variant<>(last.type, last.texts, last.numbers, last.tagIsInGap, plus(last.parents, link)));
    }

    /** For each record type, whether another takes it as a parent. */
    boolean[] parenthood() {
        boolean[] isParent = new boolean[all.size()];
        all.stream().flatMap(variant -> variant.parents.stream()).forEach(link -> isParent[indexOf(link.type)] = true);
        return isParent;
    }

    int indexOf(Class<?> type) {
        int index = 0;
        while (all.get(index).type != type) {
            index++;
        }
        return index;
    }

    /** The index of the record type for any other tag, or -1. */
    int otherwise() {
        return IntStream.range(0, all.size())
                .filter(i -> all.get(i).isOtherwise())
                .findFirst()
                .orElse(-1);
    }

    BadRecordException unknown(String found) {
        String known = all.stream()
                .flatMap(variant -> Stream.concat(
                        variant.texts.stream().map(Excerpts::quote),
                        variant.numbers.stream().map(hex -> "0x" + hex)))
                .collect(Collectors.joining(", "));
        return new BadRecordException("its tag is " + found + ", which is none of " + known
                + ". Declare a record for it with @When, or one for all others with @Otherwise");
    }

    private Variants<T> change(UnaryOperator<Variant<T>> change) {
        int last = all.size() - 1;
        return new Variants<>(place, plus(all.subList(0, last), change.apply(all.get(last))));
    }

    private static <E> List<E> plus(List<E> list, E element) {
        return Stream.concat(list.stream(), Stream.of(element)).toList();
    }
}
