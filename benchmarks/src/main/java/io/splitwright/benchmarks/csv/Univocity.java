package io.splitwright.benchmarks.csv;

import com.univocity.parsers.common.AbstractParser;
import com.univocity.parsers.common.CommonParserSettings;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.tsv.TsvParser;
import com.univocity.parsers.tsv.TsvParserSettings;
import java.nio.charset.Charset;
import java.nio.file.Path;

/** Reads {@link Sales} with univocity, on one thread. */
final class Univocity {
    private Univocity() {}

    static CsvParser csv(boolean trims) {
        return new CsvParser(tuned(new CsvParserSettings(), trims));
    }

    static TsvParser tsv() {
        return new TsvParser(tuned(new TsvParserSettings(), false));
    }

    private static <S extends CommonParserSettings<?>> S tuned(S settings, boolean trims) {
        settings.setHeaderExtractionEnabled(true);
        settings.setReadInputOnSeparateThread(false);
        settings.setInputBufferSize(128 << 10);
        settings.trimValues(trims);
        settings.getFormat().setLineSeparator("\n");
        return settings;
    }

    static String read(AbstractParser<?> parser, Path file, Charset charset) {
        parser.beginParsing(file.toFile(), charset);
        Tally tally = new Tally();
        for (String[] cells = parser.parseNext(); cells != null; cells = parser.parseNext()) {
            tally.add(HandWritten.sale(cells));
        }
        return tally.result();
    }
}
