package io.splitwright.runtime.shuffle;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FieldConverter;
import java.io.IOException;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The wires of the plain field types, and of types that are built from others. */
public final class Wires {
    public static final Wire<Boolean> BOOLEAN = Wire.of((v, out) -> out.writeBoolean(v), WireInput::readBoolean);
    public static final Wire<Byte> BYTE = Wire.of((v, out) -> out.writeByte(v), WireInput::readByte);
    public static final Wire<Short> SHORT = Wire.of((v, out) -> out.writeShort(v), WireInput::readShort);
    public static final Wire<Character> CHAR = Wire.of((v, out) -> out.writeChar(v), WireInput::readChar);
    public static final Wire<Integer> INT = Wire.of((v, out) -> out.writeInt(v), WireInput::readInt);
    public static final Wire<Long> LONG = Wire.of((v, out) -> out.writeLong(v), WireInput::readLong);
    public static final Wire<Float> FLOAT = Wire.of((v, out) -> out.writeFloat(v), WireInput::readFloat);
    public static final Wire<Double> DOUBLE = Wire.of((v, out) -> out.writeDouble(v), WireInput::readDouble);
    public static final Wire<String> STRING = Wire.of((v, out) -> out.writeString(v), WireInput::readString);
    public static final Wire<byte[]> BYTES = Wire.of((v, out) -> out.writeBytes(v), WireInput::readBytes);
    public static final Wire<BigDecimal> BIG_DECIMAL = Wire.of(Decimals::write, Decimals::read);
    public static final Wire<BigInteger> BIG_INTEGER = Wire.of(
            (v, out) -> Decimals.write(new BigDecimal(v), out),
            in -> Decimals.read(in).toBigIntegerExact());
    public static final Wire<UUID> UUID = Wire.of(
            (v, out) -> {
                out.writeLong(v.getMostSignificantBits());
                out.writeLong(v.getLeastSignificantBits());
            },
            in -> new UUID(in.readLong(), in.readLong()));

    private Wires() {}

    /** Constants sort in the order of their declaration. */
    public static <E extends Enum<E>> Wire<E> enumOf(E[] constants) {
        @SuppressWarnings("EnumOrdinal") // Both ends of a shuffle run the same jar.
        Wire.Writing<E> writing = (v, out) -> out.writeChar((char) v.ordinal());
        return Wire.of(writing, in -> constants[in.readChar()]);
    }

    public static <T> Wire<Optional<T>> optionalOf(Wire<T> element) {
        return Wire.of((v, out) -> element.write(v.orElse(null), out), in -> Optional.ofNullable(element.read(in)));
    }

    /** Lists sort element by element, and a list comes before those that it begins. */
    public static <T> Wire<List<T>> listOf(Wire<T> element) {
        return Wire.of(
                (list, out) -> {
                    for (T value : list) {
                        out.writeBoolean(true);
                        element.write(value, out);
                    }
                    out.writeBoolean(false);
                },
                in -> Collections.unmodifiableList(readElements(element, in)));
    }

    /** Arrays sort as lists do. The wire of their elements is that of the box, for an array of primitives. */
    @SuppressWarnings("unchecked") // The processor pairs the array with the wire of its elements.
    public static <A, T> Wire<A> arrayOf(Class<A> arrayType, Wire<T> element) {
        return Wire.of(
                (array, out) -> {
                    for (int i = 0, length = Array.getLength(array); i < length; i++) {
                        out.writeBoolean(true);
                        element.write((T) Array.get(array, i), out);
                    }
                    out.writeBoolean(false);
                },
                in -> {
                    List<T> elements = readElements(element, in);
                    Object array = Array.newInstance(arrayType.getComponentType(), elements.size());
                    for (int i = 0; i < elements.size(); i++) {
                        Array.set(array, i, elements.get(i));
                    }
                    return arrayType.cast(array);
                });
    }

    @SuppressWarnings("NullAway") // A user's list may hold nulls, and they come back as they were.
    private static <T> List<T> readElements(Wire<T> element, WireInput in) throws IOException {
        List<T> elements = new ArrayList<>();
        while (in.readBoolean()) {
            elements.add(element.read(in));
        }
        return elements;
    }

    public static <T> Wire<T> converted(FieldConverter<T> converter) {
        return Wire.of((v, out) -> out.writeString(converter.format(v)), in -> converter.parse(in.readString()));
    }

    public static <T> Wire<T> encoded(ContentCodec<T> codec) {
        return Wire.of((v, out) -> out.writeBytes(codec.encode(v)), in -> codec.decode(in.readBytes()));
    }

    /** For a record that holds its own kind, whose wire cannot be built before it is needed. */
    public static <T> Wire<T> lazy(Supplier<Wire<T>> supplier) {
        return new Wire<>() {
            private @Nullable Wire<T> wire;

            @Override
            public void write(@Nullable T value, WireOutput out) throws IOException {
                out.writeNested(wire(), value);
            }

            @Override
            public @Nullable T read(WireInput in) throws IOException {
                return wire().read(in);
            }

            private Wire<T> wire() {
                if (wire == null) {
                    wire = supplier.get();
                }
                return wire;
            }
        };
    }
}
