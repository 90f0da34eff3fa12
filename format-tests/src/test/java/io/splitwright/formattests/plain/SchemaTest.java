package io.splitwright.formattests.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Count;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.Width;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.schema.Scalar;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SchemaTest {
    enum Kind {
        CASH,
        CARD
    }

    record Item(@Width(2) int count) {}

    @BinaryInput
    record Bill(
            int id,
            @Packed @Width(4) @ImpliedDecimals(2) BigDecimal total,
            @Width(4) Optional<Kind> kind,
            @Count(2) List<Item> items) {}

    @Test
    void itNamesEachComponentWithItsTypeAndDeclaredDigits() {
        List<RecordSchema.Field<Bill>> fields =
                SchemaTest_BillFiles.FORMAT.schema().fields();
        assertThat(fields.subList(0, 3))
                .extracting(RecordSchema.Field::name, RecordSchema.Field::type)
                .containsExactly(
                        tuple("id", Scalar.INT),
                        tuple("total", new LogicalType.Decimal(Scalar.BIG_DECIMAL, 7, 2)),
                        tuple("kind", new LogicalType.OptionalOf(new LogicalType.Enumerated(Kind.class))));
        assertThat(((LogicalType.ListOf) fields.get(3).type()).element())
                .isInstanceOfSatisfying(
                        RecordSchema.class, item -> assertThat(item.type()).isEqualTo(Item.class));
    }

    @Test
    void itTakesARecordApartAndBuildsItAgain() {
        Bill bill = new Bill(1, BigDecimal.TEN, Optional.of(Kind.CARD), List.of(new Item(1), new Item(2)));
        RecordSchema<Bill> schema = RecordFormat.of(Bill.class).orElseThrow().schema();
        assertThat(schema.constructor()
                        .apply(schema.fields().stream()
                                .map(field -> field.get(bill))
                                .toArray()))
                .isEqualTo(bill);
        assertThat(RecordFormat.of(Item.class)).isEmpty();
    }
}
