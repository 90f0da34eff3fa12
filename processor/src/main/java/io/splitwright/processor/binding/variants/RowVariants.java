package io.splitwright.processor.binding.variants;

import io.splitwright.processor.binding.cells.CellsBinding;
import io.splitwright.processor.model.Tagged;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds where the tag lies among the cells of rows. */
public final class RowVariants {
    private static final int FURTHEST = 1000;

    private RowVariants() {}

    /** Takes each record's binding. */
    public static VariantsBinding binding(VariantChecks checks, List<CellsBinding> rows) {
        int column = checks.tag("column", 0, FURTHEST);
        checks.tags.requireDistinct(checks.all, Tagged::texts);
        List<VariantsBinding.Variant> variants = new ArrayList<>();
        for (Tagged variant : checks.all) {
            CellsBinding row = rows.get(variants.size());
            boolean inGap = row.table().cells().stream().noneMatch(cell -> cell.position() == column);
            if (column >= row.table().width()) {
                checks.tags.refuse(variant, "its row ends before the column of the tag");
            } else if (inGap && variant.texts().stream().anyMatch(text -> !text.matches("[\\p{L}\\p{N}_.-]*"))) {
                checks.tags.refuse(variant, "a tag that no component holds must be a word or a number");
            }
            variants.add(new VariantsBinding.Variant(variant, List.of(), inGap && checks.fillsIn(variant), row));
        }
        return new VariantsBinding(variants, column, Optional.of(rows.get(0).dialect()), 0);
    }
}
