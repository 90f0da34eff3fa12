package io.splitwright.formattests.mainframe;

import static io.splitwright.annotations.Zoned.Sign.LEADING;
import static io.splitwright.annotations.Zoned.Sign.LEADING_SEPARATE;
import static io.splitwright.annotations.Zoned.Sign.TRAILING_SEPARATE;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Cobrix's set 6: every kind of COBOL number. It has groups, as one constructor cannot take so many. */
@BinaryInput(charset = "IBM037", floats = BinaryInput.Floats.IEEE)
record AllTypes(Digits digits, Binaries binaries, Nibbles nibbles, Others others) {
    record Digits(
            @Width(4) @Unsigned int id,
            @Width(10) String stringVal,
            @Width(1) @Zoned @Unsigned int numStrInt01,
            @Width(2) @Zoned @Unsigned int numStrInt02,
            @Width(3) @Zoned @Unsigned int numStrInt03,
            @Width(4) @Zoned @Unsigned int numStrInt04,
            @Width(5) @Zoned @Unsigned int numStrInt05,
            @Width(8) @Zoned @Unsigned int numStrInt06,
            @Width(9) @Zoned @Unsigned int numStrInt07,
            @Width(10) @Zoned @Unsigned long numStrInt08,
            @Width(11) @Zoned @Unsigned long numStrInt09,
            @Width(17) @Zoned @Unsigned long numStrInt10,
            @Width(18) @Zoned @Unsigned long numStrInt11,
            @Width(19) @Zoned @Unsigned BigInteger numStrInt12,
            @Width(20) @Zoned @Unsigned BigInteger numStrInt13,
            @Width(37) @Zoned @Unsigned BigInteger numStrInt14,
            @Width(2) @Zoned int numStrSint02,
            @Width(3) @Zoned int numStrSint03,
            @Width(4) @Zoned int numStrSint04,
            @Width(5) @Zoned int numStrSint05,
            @Width(8) @Zoned int numStrSint06,
            @Width(9) @Zoned int numStrSint07,
            @Width(10) @Zoned long numStrSint08,
            @Width(11) @Zoned long numStrSint09,
            @Width(17) @Zoned long numStrSint10,
            @Width(18) @Zoned long numStrSint11,
            @Width(19) @Zoned BigInteger numStrSint12,
            @Width(20) @Zoned BigInteger numStrSint13,
            @Width(37) @Zoned BigInteger numStrSint14,
            @Width(3) @Zoned @Unsigned @ImpliedDecimals(1) BigDecimal numStrDec01,
            @Width(4) @Zoned @Unsigned @ImpliedDecimals(2) BigDecimal numStrDec02,
            @Width(5) @Zoned @Unsigned @ImpliedDecimals(2) BigDecimal numStrDec03,
            @Width(8) @Zoned @Unsigned @ImpliedDecimals(4) BigDecimal numStrDec04,
            @Width(9) @Zoned @Unsigned @ImpliedDecimals(4) BigDecimal numStrDec05,
            @Width(10) @Zoned @Unsigned @ImpliedDecimals(5) BigDecimal numStrDec06,
            @Width(17) @Zoned @Unsigned @ImpliedDecimals(2) BigDecimal numStrDec07,
            @Width(18) @Zoned @Unsigned @ImpliedDecimals(2) BigDecimal numStrDec08,
            @Width(19) @Zoned @Unsigned @ImpliedDecimals(2) BigDecimal numStrDec09,
            @Width(28) @Zoned @Unsigned @ImpliedDecimals(10) BigDecimal numStrDec10,
            @Width(3) @Zoned @ImpliedDecimals(1) BigDecimal numStrSdec01,
            @Width(4) @Zoned @ImpliedDecimals(2) BigDecimal numStrSdec02,
            @Width(5) @Zoned @ImpliedDecimals(2) BigDecimal numStrSdec03,
            @Width(8) @Zoned @ImpliedDecimals(4) BigDecimal numStrSdec04,
            @Width(9) @Zoned @ImpliedDecimals(4) BigDecimal numStrSdec05,
            @Width(10) @Zoned @ImpliedDecimals(5) BigDecimal numStrSdec06,
            @Width(17) @Zoned @ImpliedDecimals(2) BigDecimal numStrSdec07,
            @Width(18) @Zoned @ImpliedDecimals(2) BigDecimal numStrSdec08,
            @Width(19) @Zoned @ImpliedDecimals(2) BigDecimal numStrSdec09,
            @Width(28) @Zoned @ImpliedDecimals(10) BigDecimal numStrSdec10,
            @Width(6) @Zoned(point = true) BigDecimal numStrEdec03,
            @Width(9) @Zoned(point = true) BigDecimal numStrEdec04,
            @Width(10) @Zoned(point = true) BigDecimal numStrEdec05,
            @Width(11) @Zoned(point = true) BigDecimal numStrEdec06) {}

    record Binaries(
            @Width(2) @Unsigned int numBinInt01,
            @Width(2) @Unsigned int numBinInt02,
            @Width(2) @Unsigned int numBinInt03,
            @Width(2) @Unsigned int numBinInt04,
            @Width(4) @Unsigned int numBinInt05,
            @Width(4) @Unsigned int numBinInt06,
            @Width(4) @Unsigned int numBinInt07,
            @Width(8) @Unsigned long numBinInt08,
            @Width(8) @Unsigned long numBinInt09,
            @Width(8) @Unsigned long numBinInt10,
            @Width(8) @Unsigned long numBinInt11,
            @Width(9) @Unsigned BigInteger numBinInt12,
            @Width(9) @Unsigned BigInteger numBinInt13,
            @Width(16) @Unsigned BigInteger numBinInt14,
            @Width(2) int numSbinSint01,
            @Width(2) int numSbinSint02,
            @Width(2) int numSbinSint03,
            @Width(2) int numSbinSint04,
            @Width(4) int numSbinSint05,
            @Width(4) int numSbinSint06,
            @Width(4) int numSbinSint07,
            @Width(8) long numSbinSint08,
            @Width(8) long numSbinSint09,
            @Width(8) long numSbinSint10,
            @Width(8) long numSbinSint11,
            @Width(9) BigInteger numSbinSint12,
            @Width(9) BigInteger numSbinSint13,
            @Width(16) BigInteger numSbinSint14,
            @Width(2) @Unsigned @ImpliedDecimals(1) BigDecimal numBinDec01,
            @Width(2) @Unsigned @ImpliedDecimals(2) BigDecimal numBinDec02,
            @Width(4) @Unsigned @ImpliedDecimals(2) BigDecimal numBinDec03,
            @Width(4) @Unsigned @ImpliedDecimals(4) BigDecimal numBinDec04,
            @Width(4) @Unsigned @ImpliedDecimals(4) BigDecimal numBinDec05,
            @Width(8) @Unsigned @ImpliedDecimals(5) BigDecimal numBinDec06,
            @Width(8) @Unsigned @ImpliedDecimals(2) BigDecimal numBinDec07,
            @Width(8) @Unsigned @ImpliedDecimals(2) BigDecimal numBinDec08,
            @Width(9) @Unsigned @ImpliedDecimals(2) BigDecimal numBinDec09,
            @Width(12) @Unsigned @ImpliedDecimals(10) BigDecimal numBinDec10,
            @Width(2) @ImpliedDecimals(1) BigDecimal numSbinDec01,
            @Width(2) @ImpliedDecimals(2) BigDecimal numSbinDec02,
            @Width(4) @ImpliedDecimals(2) BigDecimal numSbinDec03,
            @Width(4) @ImpliedDecimals(4) BigDecimal numSbinDec04,
            @Width(4) @ImpliedDecimals(4) BigDecimal numSbinDec05,
            @Width(8) @ImpliedDecimals(5) BigDecimal numSbinDec06,
            @Width(8) @ImpliedDecimals(2) BigDecimal numSbinDec07,
            @Width(8) @ImpliedDecimals(2) BigDecimal numSbinDec08,
            @Width(9) @ImpliedDecimals(2) BigDecimal numSbinDec09,
            @Width(12) @ImpliedDecimals(10) BigDecimal numSbinDec10) {}

    record Nibbles(
            @Width(1) @Packed @Unsigned int numBcdInt01,
            @Width(2) @Packed @Unsigned int numBcdInt02,
            @Width(2) @Packed @Unsigned int numBcdInt03,
            @Width(3) @Packed @Unsigned int numBcdInt04,
            @Width(3) @Packed @Unsigned int numBcdInt05,
            @Width(5) @Packed @Unsigned int numBcdInt06,
            @Width(5) @Packed @Unsigned int numBcdInt07,
            @Width(6) @Packed @Unsigned long numBcdInt08,
            @Width(6) @Packed @Unsigned long numBcdInt09,
            @Width(9) @Packed @Unsigned long numBcdInt10,
            @Width(10) @Packed @Unsigned long numBcdInt11,
            @Width(10) @Packed @Unsigned BigInteger numBcdInt12,
            @Width(11) @Packed @Unsigned BigInteger numBcdInt13,
            @Width(19) @Packed @Unsigned BigInteger numBcdInt14,
            @Width(1) @Packed int numBcdSint01,
            @Width(2) @Packed int numBcdSint02,
            @Width(2) @Packed int numBcdSint03,
            @Width(3) @Packed int numBcdSint04,
            @Width(3) @Packed int numBcdSint05,
            @Width(5) @Packed int numBcdSint06,
            @Width(5) @Packed int numBcdSint07,
            @Width(6) @Packed long numBcdSint08,
            @Width(6) @Packed long numBcdSint09,
            @Width(9) @Packed long numBcdSint10,
            @Width(10) @Packed long numBcdSint11,
            @Width(10) @Packed BigInteger numBcdSint12,
            @Width(11) @Packed BigInteger numBcdSint13,
            @Width(19) @Packed BigInteger numBcdSint14,
            @Width(2) @Packed @Unsigned @ImpliedDecimals(1) BigDecimal numBcdDec01,
            @Width(3) @Packed @Unsigned @ImpliedDecimals(2) BigDecimal numBcdDec02,
            @Width(3) @Packed @Unsigned @ImpliedDecimals(2) BigDecimal numBcdDec03,
            @Width(5) @Packed @Unsigned @ImpliedDecimals(4) BigDecimal numBcdDec04,
            @Width(5) @Packed @Unsigned @ImpliedDecimals(4) BigDecimal numBcdDec05,
            @Width(6) @Packed @Unsigned @ImpliedDecimals(5) BigDecimal numBcdDec06,
            @Width(9) @Packed @Unsigned @ImpliedDecimals(2) BigDecimal numBcdDec07,
            @Width(10) @Packed @Unsigned @ImpliedDecimals(2) BigDecimal numBcdDec08,
            @Width(10) @Packed @Unsigned @ImpliedDecimals(2) BigDecimal numBcdDec09,

            @Width(15) @Packed @Unsigned @ImpliedDecimals(10)
            BigDecimal numBcdDec10,

            @Width(2) @Packed @ImpliedDecimals(1) BigDecimal numBcdSdec01,
            @Width(3) @Packed @ImpliedDecimals(2) BigDecimal numBcdSdec02,
            @Width(3) @Packed @ImpliedDecimals(2) BigDecimal numBcdSdec03,
            @Width(5) @Packed @ImpliedDecimals(4) BigDecimal numBcdSdec04,
            @Width(5) @Packed @ImpliedDecimals(4) BigDecimal numBcdSdec05,
            @Width(6) @Packed @ImpliedDecimals(5) BigDecimal numBcdSdec06,
            @Width(9) @Packed @ImpliedDecimals(2) BigDecimal numBcdSdec07,
            @Width(10) @Packed @ImpliedDecimals(2) BigDecimal numBcdSdec08,
            @Width(10) @Packed @ImpliedDecimals(2) BigDecimal numBcdSdec09,
            @Width(15) @Packed @ImpliedDecimals(10) BigDecimal numBcdSdec10) {}

    record Others(
            @Width(10) @Zoned(sign = LEADING_SEPARATE) int numSlStrInt01,

            @Width(5) @Zoned(sign = LEADING_SEPARATE) @ImpliedDecimals(2)
            BigDecimal numSlStrDec01,

            @Width(10) @Zoned(sign = TRAILING_SEPARATE) int numStStrInt01,

            @Width(5) @Zoned(sign = TRAILING_SEPARATE) @ImpliedDecimals(2)
            BigDecimal numStStrDec01,

            @Width(7) @Zoned(sign = LEADING) @ImpliedDecimals(7)
            BigDecimal numSliStrDec01,

            @Width(7) @Zoned @ImpliedDecimals(7) BigDecimal numStiStrDec01,
            @Width(7) String numSliDebug,
            @Width(7) String numStiDebug,
            float float01,
            double double01,
            @Width(4) @Unsigned int common8Bin,
            @Width(2) int commonS3Bin,
            @Width(2) int commonS94comp,
            @Width(4) int commonS8Bin,
            @Width(4) @ImpliedDecimals(7) BigDecimal commonDdc97Bin,
            @Width(4) @Packed @Unsigned int common97comp3,
            @Width(8) @Packed @Unsigned long common915comp3,
            @Width(3) @Packed int commonS95comp3,
            @Width(6) @Packed @ImpliedDecimals(2) BigDecimal commonS999dccomp3,
            @Width(7) @Packed long commonS913comp3,
            @Width(8) @Packed @ImpliedDecimals(2) BigDecimal commonS913dccomp3,
            @Width(7) @Packed @ImpliedDecimals(2) BigDecimal commonS911dcc2,
            @Width(7) @Packed @ImpliedDecimals(3) BigDecimal commonS910dcc3,
            @Width(3) @Packed @ImpliedDecimals(5) BigDecimal commonS03ddc,
            @Width(3) @Packed @Unsigned @ImpliedDecimals(5) BigDecimal commonU03ddc,
            @Width(3) @Packed @Unsigned @ImpliedDecimals(8) BigDecimal commonUpc5ddc,
            @Width(3) @Packed @ImpliedDecimals(7) BigDecimal commonSpc5ddc,
            @Width(3) @Packed @Unsigned @ImpliedDecimals(-3) BigDecimal commonUpi5ddc,
            @Width(3) @Packed @ImpliedDecimals(-3) BigDecimal commonSpi5ddc,
            @Width(5) @Zoned @ImpliedDecimals(8) BigDecimal commonUpc5disp,
            @Width(5) @Zoned @ImpliedDecimals(-3) BigDecimal commonUpi5disp,
            @Width(2) @ImpliedDecimals(4) BigDecimal commonUpc1bin,
            @Width(2) @ImpliedDecimals(-3) BigDecimal commonUpi1bin,
            @Width(2) @ImpliedDecimals(6) BigDecimal commonUpc3bin,
            @Width(2) @ImpliedDecimals(-3) BigDecimal commonUpi3bin,
            @Width(4) @ImpliedDecimals(8) BigDecimal commonUpc5bin,
            @Width(4) @ImpliedDecimals(-3) BigDecimal commonUpi5bin,
            @Width(8) @ImpliedDecimals(13) BigDecimal commonUpc10bin,
            @Width(8) @ImpliedDecimals(-3) BigDecimal commonUpi10bin,
            @Width(9) @Zoned(sign = LEADING_SEPARATE) int exNumInt01,
            @Width(9) @Zoned(sign = TRAILING_SEPARATE) int exNumInt02,
            @Width(9) @Zoned(sign = LEADING_SEPARATE) int exNumInt03,
            @Width(9) @Zoned(sign = TRAILING_SEPARATE) int exNumInt04,

            @Width(9) @Zoned(sign = LEADING_SEPARATE) @ImpliedDecimals(2)
            BigDecimal exNumDec01,

            @Width(9) @Zoned(sign = TRAILING_SEPARATE) @ImpliedDecimals(2)
            BigDecimal exNumDec02,

            @Width(10) @Zoned(sign = TRAILING_SEPARATE, point = true)
            BigDecimal exNumDec03) {}
}
