package io.splitwright.cli.rows;

import io.splitwright.runtime.format.json.RecordJson;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.format.table.TableColumn;
import io.splitwright.runtime.format.table.ValueColumn;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A record as one row of text. A nested record gives a column for each of its components, and a list is JSON. */
public final class FlatColumns {
    /** A decimal is spelled without an exponent unless that takes more zeros than these. */
    private static final int MOST_ZEROS = 40;

    private final StructColumn<?> root;
    private final Function<byte[], String> bytes;
    private final List<String> names;

    /** Takes how to spell bytes. */
    public FlatColumns(RecordJson<?> json, Function<byte[], String> bytes) {
        this.root = json.columns();
        this.bytes = bytes;
        this.names = leaves(root).stream().map(TableColumn::path).toList();
    }

    private static List<TableColumn> leaves(TableColumn column) {
        if (!(column instanceof StructColumn<?> struct) || struct.size() == 0) {
            return List.of(column);
        }
        List<TableColumn> leaves = new ArrayList<>();
        for (int i = 0; i < struct.size(); i++) {
            leaves.addAll(leaves(struct.member(i)));
        }
        return leaves;
    }

    /** Such as {@code address.city}. */
    public List<String> names() {
        return names;
    }

    /** The text of each column, and null for what is absent. */
    public @Nullable String[] texts(Object record) {
        @Nullable String[] texts = new String[names.size()];
        fill(root, record, texts, 0);
        return texts;
    }

    private int fill(TableColumn column, @Nullable Object value, @Nullable String[] texts, int start) {
        if (!(column instanceof StructColumn<?> struct) || struct.size() == 0) {
            texts[start] = value == null ? null : text(column, column.cellOf(value));
            return start + 1;
        }
        int at = start;
        for (int i = 0; i < struct.size(); i++) {
            TableColumn member = struct.member(i);
            at = fill(member, value == null ? null : member.present(struct.component(value, i)), texts, at);
        }
        return at;
    }

    private String text(TableColumn column, Object cell) {
        if (!(column instanceof ValueColumn value)) {
            return RecordJson.toJson(column, cell);
        }
        if (cell instanceof byte[] content) {
            return bytes.apply(content);
        }
        String text = cell.toString();
        if ((cell instanceof Number || RecordJson.isDecimal(value)) && text.indexOf('E') > 0) {
            BigDecimal number = new BigDecimal(text);
            return Math.abs((long) number.scale()) <= MOST_ZEROS ? number.toPlainString() : text;
        }
        return text;
    }
}
