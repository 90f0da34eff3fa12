package io.splitwright.benchmarks.csv;

import java.util.ArrayList;
import java.util.List;

/** What a mapper over {@code TextInputFormat} does, and a reducer over {@code TextOutputFormat}. */
final class HandWritten {
    private HandWritten() {}

    static Sale sale(String[] cells) {
        return new Sale(
                Long.parseLong(cells[0]),
                cells[1],
                cells[2],
                Integer.parseInt(cells[3]),
                Double.parseDouble(cells[4]),
                Boolean.parseBoolean(cells[5]),
                Long.parseLong(cells[6]));
    }

    /** Only a line with quotes pays for them. */
    static String[] split(String line) {
        if (line.indexOf('"') < 0) {
            return line.split(",", -1);
        }
        List<String> cells = new ArrayList<>();
        int start = 0;
        boolean quoted = false;
        for (int at = 0; at <= line.length(); at++) {
            if (at == line.length() || (line.charAt(at) == ',' && !quoted)) {
                cells.add(
                        line.startsWith("\"", start)
                                ? line.substring(start + 1, at - 1).replace("\"\"", "\"")
                                : line.substring(start, at));
                start = at + 1;
            } else if (line.charAt(at) == '"') {
                quoted = !quoted;
            }
        }
        return cells.toArray(String[]::new);
    }

    static String line(Sale sale) {
        return sale.id() + "," + quote(sale.city()) + "," + quote(sale.product()) + "," + sale.quantity() + ","
                + sale.price() + "," + sale.paid() + "," + sale.timestamp();
    }

    private static String quote(String text) {
        boolean plain =
                text.indexOf(',') < 0 && text.indexOf('"') < 0 && text.indexOf('\n') < 0 && text.indexOf('\r') < 0;
        return plain ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
}
