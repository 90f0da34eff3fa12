package io.splitwright.cli.copybook.sample;

import io.splitwright.cli.copybook.layout.Node;
import io.splitwright.cli.copybook.layout.Node.Field;
import io.splitwright.cli.copybook.layout.Node.Overlay;
import io.splitwright.cli.copybook.layout.Node.Table;
import io.splitwright.cli.copybook.layout.Plan;
import io.splitwright.cli.copybook.layout.Storage.Coding;
import io.splitwright.cli.copybook.layout.Views;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Follows a record's bytes as a plan says. */
final class Walk {
    private static final ByteBuffer NOTHING = ByteBuffer.allocate(0);

    private final Plan plan;
    private final Cells cells;
    private final IdentityHashMap<Field, ByteBuffer> latest = new IdentityHashMap<>();
    private final IdentityHashMap<Overlay, Boolean> padded = new IdentityHashMap<>();
    private ByteBuffer record = NOTHING;
    private BiConsumer<Field, ByteBuffer> visitor = (field, value) -> {};

    private boolean leftData;

    Walk(Plan plan) {
        this.plan = plan;
        this.cells = new Cells(plan);
    }

    /**
     * Shows each field's bytes, which are too few where the record ends early.
     *
     * @return the size that the fields take, or -1 for an impossible count or an unknown tag
     */
    int over(ByteBuffer bytes, BiConsumer<Field, ByteBuffer> sees) {
        record = bytes;
        visitor = sees;
        latest.clear();
        leftData = false;
        int end = pass(plan.root(), 0, true);
        return plan.slides() && end >= 0 ? unused(end, plan.root().size()) : end;
    }

    /** How many of the records hold more than padding in the room that their tables do not use. */
    long leavingData(List<ByteBuffer> records) {
        return records.stream()
                .filter(each -> over(each, (field, value) -> {}) >= 0 && leftData)
                .count();
    }

    private int unused(int start, int end) {
        for (int at = start; at < Math.min(end, record.limit()) && !leftData; at++) {
            leftData = !cells.isPadding(record.get(at));
        }
        return end;
    }

    /** What a field held in the last record, as a tag. One that was not passed lies at its usual place. */
    String tag(Field field) {
        ByteBuffer value = latest.containsKey(field) ? latest.get(field) : slice(field.offset(), field.size());
        return field.storage().coding() == Coding.TEXT
                ? cells.text(value).replaceFirst("[ \\x00]+$", "")
                : cells.number(field, value).map(BigDecimal::toPlainString).orElse("");
    }

    private int pass(Node node, int start, boolean endsRecord) {
        if (node instanceof Table table) {
            return table(table, start);
        } else if (node instanceof Overlay overlay) {
            return overlay(overlay, start, endsRecord);
        } else if (node instanceof Field field) {
            latest.put(field, slice(start, field.size()));
            visitor.accept(field, latest.get(field));
        }
        int at = start;
        for (int i = 0; i < node.parts().size() && at >= 0; i++) {
            at = pass(node.parts().get(i), at, endsRecord && i == node.parts().size() - 1);
        }
        return node.parts().isEmpty() ? start + node.size() : at;
    }

    private int table(Table table, int start) {
        int count = table.item().occurs;
        if (plan.isCounted(table)) {
            String tag = tag(table.counter().orElseThrow());
            Map<String, Integer> counts = plan.views().counts(table);
            count = !counts.isEmpty()
                    ? counts.getOrDefault(tag, counts.getOrDefault(Views.OTHERWISE, -1))
                    : tag.matches("\\d{1,9}") ? Integer.parseInt(tag) : -1;
        }
        int at = count < 0 || count > table.item().occurs ? -1 : start;
        for (int i = 0; i < count && at >= 0; i++) {
            boolean isMissing = at >= record.limit();
            int end = pass(table.element(), at, false);
            // The missing elements are all alike.
            at = isMissing && end >= 0 ? end + (end - at) * (count - 1 - i) : end;
            i = isMissing ? count : i;
        }
        return at >= 0 && plan.padsTables() ? unused(at, start + table.size()) : at;
    }

    private int overlay(Overlay overlay, int start, boolean endsRecord) {
        Optional<Views.Tagging> tagging = plan.views().tagging(overlay);
        Node view = tagging.isEmpty()
                ? plan.views().view(overlay)
                : tagging.get()
                        .byTag()
                        .getOrDefault(
                                tag(tagging.get().field()),
                                tagging.get().byTag().get(Views.OTHERWISE));
        boolean isPadded = padded.computeIfAbsent(overlay, each -> plan.isPadded(each, endsRecord));
        int end = view == null ? -1 : pass(view, start, endsRecord && !isPadded);
        return end >= 0 && isPadded ? start + overlay.size() : end;
    }

    private ByteBuffer slice(int start, int size) {
        return start >= record.limit() ? NOTHING : record.slice(start, Math.min(size, record.limit() - start));
    }
}
