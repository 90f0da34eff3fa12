package io.splitwright.formattests.positional;

import io.splitwright.annotations.AsText;
import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.Count;
import io.splitwright.annotations.Edited;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Records with the fields of COBOL programs. */
final class Cobol {
    private Cobol() {}

    @FixedWidthInput
    record Signs(
            @Width(5) @Zoned(punch = Zoned.Punch.MICRO_FOCUS)
            int focus,

            @Width(5) @Zoned(sign = Zoned.Sign.LEADING, punch = Zoned.Punch.MICRO_FOCUS)
            int focusLeading,

            @Width(5) @Zoned(sign = Zoned.Sign.LEADING, punch = Zoned.Punch.REALIA)
            int realiaLeading,

            @Width(7) @Zoned(point = true) BigDecimal pointed,

            @Width(7) @Zoned(sign = Zoned.Sign.TRAILING_SEPARATE, point = true)
            BigDecimal edited,

            @Width(5) @Zoned(punch = Zoned.Punch.REALIA) Optional<Integer> realia) {}

    @FixedWidthInput
    record Plain(@Width(5) @Zoned int value) {}

    @BinaryInput(charset = "IBM037")
    record Host(
            @Width(2) @Zoned Optional<Integer> zoned,
            @Width(4) @Packed(sign = false) Optional<Integer> day,
            @Width(10) @Packed(sign = false) BigInteger wide,
            @Width(3) @Packed @ImpliedDecimals(-3) Optional<BigDecimal> thousands,
            @Width(2) @ImpliedDecimals(-2) BigDecimal hundreds,
            @Width(2) @Zoned @ImpliedDecimals(-1) BigDecimal tens,
            @Width(2) @Zoned @ImpliedDecimals(5) BigDecimal tiny,
            @Width(2) Optional<String> code) {}

    @FixedWidthInput
    record Report(
            @Width(11) @Edited("$$,$$9.99CR") Optional<BigDecimal> money,
            @Width(5) @Edited("-Z(3)9") int fixed,
            @Width(4) @Edited("+++9") int floating,

            @Width(9) @Edited(value = "**.**9,99", decimalMark = ',')
            BigDecimal euro,

            @Width(5) @Edited("ZZVZZ-") BigDecimal implied) {}

    @BinaryInput(charset = "IBM037", shortPayloads = true)
    record Segment(
            @Width(3) @Zoned @Unsigned int floor,
            @Width(4) @AsText(charset = "UTF-16BE") String national,
            @Width(3) String text,
            Optional<Short> binary,
            @Width(2) @Zoned Optional<Integer> zoned) {}

    @FramedInput(lengthPrefix = 1)
    record Segments(@Content Segment segment) {}

    @BinaryInput
    record Grid(
            byte columns, byte rows, @Count(from = "rows") List<Line> lines) {}

    record Line(byte label, @Count(from = "columns") List<Byte> cells) {}

    @FramedInput(lengthPrefix = 1)
    record Framed(@Content Host host) {}

    @FixedWidthInput(widthUnit = FixedWidthInput.WidthUnit.BYTES)
    record Utf8(
            @Width(6) String name,
            @Width(7) String city,
            @Width(2) String code) {}

    @FixedWidthInput(charset = "windows-31j", widthUnit = FixedWidthInput.WidthUnit.BYTES)
    record Japanese(
            @Width(1) int kind,
            @Width(6) String name,
            @Width(8) int day) {}

    @FixedWidthInput(charset = "windows-1251")
    record Russian(@Width(1) Optional<String> word) {}
}
