package io.splitwright.cookbook.positional;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import java.math.BigDecimal;

/** A mainframe record with EBCDIC text and a binary amount in hundredths. */
@BinaryInput(charset = "IBM037")
public record Transaction(
        @Width(3) String currency,
        @Width(8) String signature,
        @Width(value = 15, pad = '\0') String company,
        @Width(value = 10, pad = '\0') String companyId,
        @Width(1) @Zoned @Unsigned int wealthQualifier,
        @Width(8) @ImpliedDecimals(2) BigDecimal amount) {}
