package io.splitwright.cli.copybook.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.cli.copybook.layout.Node.Field;
import io.splitwright.cli.copybook.layout.Plan;
import io.splitwright.cli.copybook.layout.Storage;
import io.splitwright.cli.copybook.layout.Storage.Coding;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.binding.positions.ColumnReader;
import io.splitwright.runtime.format.binding.positions.ColumnSyntax;
import io.splitwright.runtime.format.binding.positions.PaddedField;
import io.splitwright.runtime.format.text.DecimalMark;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads single fields. Those of characters go through the runtime's own readers. */
final class Cells {
    private final Plan plan;
    private final ColumnSyntax syntax;
    private final boolean keepsAscii;
    private final byte blank;
    private final IdentityHashMap<Field, Map<Spelling, ColumnReader>> readers = new IdentityHashMap<>();

    Cells(Plan plan) {
        this.plan = plan;
        this.syntax = new ColumnSyntax(plan.charset(), DecimalMark.POINT, !plan.isText());
        this.keepsAscii = syntax.keepsAscii();
        this.blank = " ".getBytes(plan.charset())[0];
    }

    String text(ByteBuffer value) {
        return new String(value.array(), value.arrayOffset(), value.limit(), plan.charset());
    }

    boolean isPadding(byte value) {
        return value == blank || value == 0 || value == -1;
    }

    /** Whether a number is missing, or holds only blanks, low-values or high-values that are no digits of it. */
    boolean isAbsent(Field field, ByteBuffer value) {
        if (value.limit() == 0) {
            return true;
        }
        byte first = value.get(0);
        boolean fills = switch (field.storage().coding()) {
            case BINARY, FLOAT -> false;
            case SIGNLESS -> first == -1 || (first == blank && plan.isEbcdic() && field.size() > 1);
            case PACKED -> first == -1 || first == 0 || first == 0x20 || first == 0x40;
            default -> first == -1 || first == 0 || first == blank;
        };
        return fills && IntStream.range(1, value.limit()).allMatch(i -> value.get(i) == first);
    }

    /** The number in whichever spelling reads it. */
    Optional<BigDecimal> number(Field field, ByteBuffer value) {
        return Spelling.ofNumber(field.storage(), plan.isEbcdic()).stream()
                .flatMap(spelling -> number(field, value, spelling).stream())
                .findFirst();
    }

    Optional<BigDecimal> number(Field field, ByteBuffer value, Spelling spelling) {
        Storage storage = field.storage();
        if (value.limit() < field.size() && (syntax.isBinary() || value.limit() == 0)) {
            return Optional.empty();
        }
        if (storage.coding().isDisplay()) {
            return displayed(field, value, spelling);
        }
        byte[] bytes = new byte[value.limit()];
        value.get(0, bytes);
        boolean signed = storage.isSigned() || spelling == Spelling.SIGNED;
        if (storage.coding() == Coding.BINARY) {
            return Optional.of(new BigDecimal(signed ? new BigInteger(bytes) : new BigInteger(1, bytes)));
        }
        String nibbles = HexFormat.of().formatHex(bytes);
        boolean hasSign = storage.coding() == Coding.PACKED;
        int digits = nibbles.length() - (hasSign ? 1 : 0);
        boolean negative = hasSign && (nibbles.endsWith("b") || nibbles.endsWith("d"));
        boolean valid = IntStream.range(0, nibbles.length()).allMatch(i -> (nibbles.charAt(i) <= '9') == (i < digits));
        return valid && (signed || !negative)
                ? Optional.of(new BigDecimal((negative ? "-" : "") + nibbles.substring(0, digits)))
                : Optional.empty();
    }

    private Optional<BigDecimal> displayed(Field field, ByteBuffer value, Spelling spelling) {
        ColumnReader reader = readers.computeIfAbsent(field, unused -> new EnumMap<>(Spelling.class))
                .computeIfAbsent(spelling, unused -> ColumnReader.of(column(field, spelling), syntax));
        String text = text(value) + " ".repeat(field.size() - value.limit());
        if (spelling == Spelling.WRITTEN
                && !text.matches(field.storage().scale() > 0 ? " *[-+]?\\d*\\.\\d+[-+]? *" : " *[-+]?\\d+[-+]? *")) {
            return Optional.empty();
        }
        int length = text.getBytes(keepsAscii ? plan.charset() : UTF_8).length;
        // The readers look at whole words.
        byte[] bytes = (text + " ".repeat(2 * Long.BYTES)).getBytes(keepsAscii ? plan.charset() : UTF_8);
        try {
            return Optional.of(
                    reader.at(bytes, 0, length, value.limit() < field.size()).toBigDecimal());
        } catch (BadRecordException e) {
            return Optional.empty();
        }
    }

    private PaddedField column(Field field, Spelling spelling) {
        Storage storage = field.storage();
        PaddedField column = PaddedField.of(field.item().name, field.size(), PaddedField.Kind.NUMBER);
        if (spelling == Spelling.WRITTEN) {
            return column.align(PaddedField.Align.ANY);
        } else if (storage.coding() == Coding.EDITED) {
            return column.edited(field.item().picture, Storage.decimalMark(field.item().picture));
        }
        column = syntax.isBinary() || spelling == Spelling.MINUS ? column.align(PaddedField.Align.ANY) : column;
        column = storage.coding() == Coding.POINTED ? column.withPoint() : column.impliedDecimals(storage.scale());
        if (spelling == Spelling.MINUS) {
            return storage.scale() == 0 ? column.pad('0').zoned(PaddedField.Sign.LEADING_SEPARATE) : column;
        }
        boolean signed = storage.isSigned() || spelling != Spelling.DECLARED;
        return column.pad('0')
                .zoned(signed ? PaddedField.Sign.valueOf(storage.sign().name()) : PaddedField.Sign.NONE)
                .punched(spelling == Spelling.MICRO_FOCUS ? PaddedField.Punch.MICRO_FOCUS : PaddedField.Punch.IBM);
    }
}
