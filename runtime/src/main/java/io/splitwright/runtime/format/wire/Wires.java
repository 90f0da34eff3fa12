package io.splitwright.runtime.format.wire;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FieldConverter;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.schema.Scalar;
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

/** Builds the wire of a type from its schema, with codecs and converters of its own. */
public final class Wires {
    private static final Wire<Boolean> BOOLEAN = Wire.of((v, out) -> out.writeBoolean(v), WireInput::readBoolean);
    private static final Wire<Byte> BYTE = Wire.of((v, out) -> out.writeByte(v), WireInput::readByte);
    private static final Wire<Short> SHORT = Wire.of((v, out) -> out.writeShort(v), WireInput::readShort);
    private static final Wire<Character> CHAR = Wire.of((v, out) -> out.writeChar(v), WireInput::readChar);
    private static final Wire<Integer> INT = Wire.of((v, out) -> out.writeInt(v), WireInput::readInt);
    private static final Wire<Long> LONG = Wire.of((v, out) -> out.writeLong(v), WireInput::readLong);
    private static final Wire<Float> FLOAT = Wire.of((v, out) -> out.writeFloat(v), WireInput::readFloat);
    private static final Wire<Double> DOUBLE = Wire.of((v, out) -> out.writeDouble(v), WireInput::readDouble);
    private static final Wire<String> STRING = Wire.of((v, out) -> out.writeString(v), WireInput::readString);
    private static final Wire<byte[]> BYTES = Wire.of((v, out) -> out.writeBytes(v), WireInput::readBytes);
    private static final Wire<BigDecimal> BIG_DECIMAL = Wire.of(Decimals::write, Decimals::read);
    private static final Wire<BigInteger> BIG_INTEGER = Wire.of(
            (v, out) -> Decimals.write(new BigDecimal(v), out),
            in -> Decimals.read(in).toBigIntegerExact());
    private static final Wire<UUID> UUID = Wire.of(
            (v, out) -> {
                out.writeLong(v.getMostSignificantBits());
                out.writeLong(v.getLeastSignificantBits());
            },
            in -> new UUID(in.readLong(), in.readLong()));

    private final Settings settings;
    private final Supplier<ContentCodec<FileContent>> handles;

    /** Takes the codec that carries a {@code FileContent} by reference, which only an engine can make. */
    public Wires(Settings settings, Supplier<ContentCodec<FileContent>> handles) {
        this.settings = settings;
        this.handles = handles;
    }

    public <T> Wire<T> ofRecord(RecordSchema<T> schema) {
        return schema.type().isInterface() ? new VariantWire<>(schema, this::of) : new RecordWire<>(schema, this::of);
    }

    public Wire<?> of(LogicalType type) {
        if (type instanceof Scalar scalar) {
            return ofScalar(scalar);
        } else if (type instanceof LogicalType.Decimal decimal) {
            return ofScalar(decimal.scalar());
        } else if (type instanceof LogicalType.Enumerated constants) {
            return enumOf(constants.type().getEnumConstants());
        } else if (type instanceof LogicalType.Converted text) {
            return converted(text.converter().apply(settings));
        } else if (type instanceof LogicalType.Coded content) {
            return encoded(content.codec().apply(settings));
        } else if (type instanceof LogicalType.OptionalOf optional) {
            return optionalOf(of(optional.element()));
        } else if (type instanceof LogicalType.ListOf list) {
            return listOf(of(list.element()));
        } else if (type instanceof LogicalType.ArrayOf array) {
            return arrayOf(array.type(), of(array.element()));
        } else if (type instanceof LogicalType.Recursive recursive) {
            return within(recursive);
        }
        return type instanceof RecordSchema<?> record ? ofRecord(record) : encoded(handles.get());
    }

    @SuppressWarnings("unchecked") // It only passes on what the record's accessor gave.
    private Wire<Object> within(LogicalType.Recursive recursive) {
        return lazy(() -> (Wire<Object>) ofRecord(recursive.schema().get()));
    }

    private static Wire<?> ofScalar(Scalar scalar) {
        return switch (scalar) {
            case BOOLEAN -> BOOLEAN;
            case BYTE -> BYTE;
            case SHORT -> SHORT;
            case CHAR -> CHAR;
            case INT -> INT;
            case LONG -> LONG;
            case FLOAT -> FLOAT;
            case DOUBLE -> DOUBLE;
            case STRING -> STRING;
            case BYTES -> BYTES;
            case BIG_DECIMAL -> BIG_DECIMAL;
            case BIG_INTEGER -> BIG_INTEGER;
            case UUID -> UUID;
            case INSTANT -> TimeWires.INSTANT;
            case LOCAL_DATE -> TimeWires.LOCAL_DATE;
            case LOCAL_TIME -> TimeWires.LOCAL_TIME;
            case LOCAL_DATE_TIME -> TimeWires.LOCAL_DATE_TIME;
            case OFFSET_DATE_TIME -> TimeWires.OFFSET_DATE_TIME;
            case OFFSET_TIME -> TimeWires.OFFSET_TIME;
            case ZONED_DATE_TIME -> TimeWires.ZONED_DATE_TIME;
            case DURATION -> TimeWires.DURATION;
            case PERIOD -> TimeWires.PERIOD;
            case YEAR -> TimeWires.YEAR;
            case YEAR_MONTH -> TimeWires.YEAR_MONTH;
            case MONTH_DAY -> TimeWires.MONTH_DAY;
            case ZONE_ID -> TimeWires.ZONE_ID;
            case ZONE_OFFSET -> TimeWires.ZONE_OFFSET;
        };
    }

    /** Constants sort in the order of their declaration. */
    private static <E extends Enum<?>> Wire<E> enumOf(E[] constants) {
        @SuppressWarnings("EnumOrdinal") // Both ends of a shuffle run the same jar.
        Wire.Writing<E> writing = (v, out) -> out.writeChar((char) v.ordinal());
        return Wire.of(writing, in -> constants[in.readChar()]);
    }

    private static <T> Wire<Optional<T>> optionalOf(Wire<T> element) {
        return Wire.of((v, out) -> element.write(v.orElse(null), out), in -> Optional.ofNullable(element.read(in)));
    }

    /** Lists sort element by element, and a list comes before those that it begins. */
    private static <T> Wire<List<T>> listOf(Wire<T> element) {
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
    private static <A, T> Wire<A> arrayOf(Class<A> arrayType, Wire<T> element) {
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

    private static <T> Wire<T> converted(FieldConverter<T> converter) {
        return Wire.of((v, out) -> out.writeString(converter.format(v)), in -> converter.parse(in.readString()));
    }

    private static <T> Wire<T> encoded(ContentCodec<T> codec) {
        return Wire.of((v, out) -> out.writeBytes(codec.encode(v)), in -> codec.decode(in.readBytes()));
    }

    /** For a record that holds its own kind, whose wire cannot be built before it is needed. */
    private static <T> Wire<T> lazy(Supplier<Wire<T>> supplier) {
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
