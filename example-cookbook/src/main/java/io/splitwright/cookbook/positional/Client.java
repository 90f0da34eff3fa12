package io.splitwright.cookbook.positional;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Count;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.Width;
import java.util.List;

/** A mainframe record with packed decimals, and a table that {@code OCCURS 80 DEPENDING ON} one of them. */
@BinaryInput(charset = "IBM037", filler = 0x40)
public record Client(
        short id,
        @Width(10) String company,
        @Width(3) @Packed @Unsigned int companyId,
        @Width(15) String clientId,
        @Width(10) String registration,
        @Width(2) @Packed @Unsigned int accountCount,
        @Count(value = 80, from = "accountCount") List<Account> accounts) {
    /** One row of the table. */
    public record Account(
            @Width(24) String number,
            @Width(3) @Packed @Unsigned int type) {}
}
