package io.splitwright.parquet;

import io.splitwright.runtime.format.text.Words;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageWriter;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/**
 * One column of a file. It gathers a page's values, and then encodes them all in one go: the library's own writers take
 * several times as long, one value at a time.
 */
final class Leaf {
    /** What every reader knows for the pages of format 1. */
    @SuppressWarnings("deprecation")
    private static final Encoding DICTIONARY = Encoding.PLAIN_DICTIONARY;

    /** Room to encode a page in, which all columns of a file share. */
    static final class Bench {
        private final PlainBytes page = new PlainBytes();
        private final PlainBytes distinct = new PlainBytes();
        private int[] numbers = {};

        private int[] numbers(int count) {
            numbers = numbers.length >= count ? numbers : new int[count];
            return numbers;
        }
    }

    final PlainBytes values = new PlainBytes();

    private final PrimitiveType type;
    private final PrimitiveTypeName stored;
    private final int width;
    private final int mostRepeated;
    private final int mostDefined;
    private final int largestDictionary;
    private final PlainBytes repetitions = new PlainBytes();
    private final PlainBytes definitions = new PlainBytes();
    private int nulls;

    /** That of the row group, if a page has used it. */
    private @Nullable ValueDictionary dictionary;

    private boolean triesDictionary;

    Leaf(ColumnDescriptor column, int largestDictionary) {
        this.type = column.getPrimitiveType();
        this.stored = type.getPrimitiveTypeName();
        this.width = switch (stored) {
            case BOOLEAN -> 1;
            case INT32, FLOAT -> Integer.BYTES;
            case INT64, DOUBLE -> Long.BYTES;
            default -> type.getTypeLength();
        };
        this.mostRepeated = column.getMaxRepetitionLevel();
        this.mostDefined = column.getMaxDefinitionLevel();
        this.largestDictionary = largestDictionary;
        this.triesDictionary = takesDictionary();
    }

    private boolean takesDictionary() {
        return stored != PrimitiveTypeName.BOOLEAN && stored != PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY;
    }

    /** The most bytes that each row adds, or 0 if there is no telling. */
    int rowSize() {
        return mostRepeated > 0 || width == 0 ? 0 : width + Math.min(mostDefined, 1);
    }

    /** The bytes that have been gathered. */
    long size() {
        return (long) values.size + definitions.size;
    }

    /** Begins a value, which then goes into {@link #values}. */
    void begin(int repetition) {
        putLevels(repetition, mostDefined);
    }

    /** Copies the next value of a row. */
    void take(ByteBuffer row, int repetition) {
        begin(repetition);
        int at = row.position();
        int size = width > 0 ? width : Integer.BYTES + row.getInt(at);
        values.putWide(row.array(), row.arrayOffset() + at, row.arrayOffset() + at + size);
        row.position(at + size);
    }

    void putNull(int repetition, int definition) {
        putLevels(repetition, definition);
        nulls++;
    }

    private void putLevels(int repetition, int definition) {
        if (mostDefined > 0) {
            definitions.putByte(definition);
            if (mostRepeated > 0) {
                repetitions.putByte(repetition);
            }
        }
    }

    /** Writes what has been gathered, which is so many whole rows. */
    void endPage(int rows, Bench bench, PageWriter out) throws IOException {
        int count = mostDefined > 0 ? definitions.size : rows;
        PlainBytes page = bench.page;
        page.size = 0;
        encodeLevels(repetitions, mostRepeated, bench);
        encodeLevels(definitions, mostDefined, bench);
        PlainBytes distinct = triesDictionary ? encodeIds(count - nulls, bench) : null;
        if (stored == PrimitiveTypeName.BOOLEAN) {
            packBooleans(page);
        } else if (distinct == null) {
            page.putWide(values.bytes, 0, values.size);
        }
        out.writePage(
                page.asInput(),
                count,
                rows,
                statisticsOf(distinct == null ? values : distinct),
                Encoding.RLE,
                Encoding.RLE,
                distinct == null ? Encoding.PLAIN : DICTIONARY);
        values.size = 0;
        nulls = 0;
    }

    /** Ends the row group, after its last page. */
    void endGroup(PageWriter out) throws IOException {
        if (dictionary != null) {
            out.writeDictionaryPage(new DictionaryPage(dictionary.entries.asInput(), dictionary.count(), DICTIONARY));
        }
        dictionary = null;
        triesDictionary = takesDictionary();
    }

    private static void encodeLevels(PlainBytes levels, int greatest, Bench bench) {
        if (greatest == 0) {
            return;
        }
        int[] numbers = bench.numbers(levels.size);
        for (int i = 0; i < levels.size; i++) {
            numbers[i] = levels.bytes[i] & 0xFF;
        }
        PlainBytes page = bench.page;
        int start = page.size;
        page.putInt(0);
        Runs.encode(numbers, levels.size, Runs.bitsOf(greatest), page);
        PlainBytes.over(page.bytes, page.size).putInt(start, page.size - start - Integer.BYTES);
        levels.size = 0;
    }

    /** Gives the page's different values, or null if this page and the rest of the row group are to be plain. */
    private @Nullable PlainBytes encodeIds(int count, Bench bench) {
        ValueDictionary known = dictionary != null ? dictionary : new ValueDictionary(width, largestDictionary);
        int before = known.count();
        int[] ids = bench.numbers(count);
        boolean fits = known.encode(values, ids);
        int bits = Runs.bitsOf(Math.max(1, known.count() - 1));
        // The first page shows whether it saves anything.
        if (!fits || (dictionary == null && known.entries.size + (long) count * bits / Byte.SIZE >= values.size)) {
            known.keep(before);
            triesDictionary = false;
            return null;
        }
        dictionary = known;
        bench.page.putByte(bits);
        Runs.encode(ids, count, bits, bench.page);
        boolean[] seen = new boolean[known.count()];
        bench.distinct.size = 0;
        for (int i = 0; i < count; i++) {
            if (!seen[ids[i]]) {
                seen[ids[i]] = true;
                bench.distinct.putWide(known.entries.bytes, known.startOf(ids[i]), known.startOf(ids[i] + 1));
            }
        }
        // Statistics count each NaN.
        return stored == PrimitiveTypeName.FLOAT || stored == PrimitiveTypeName.DOUBLE ? values : bench.distinct;
    }

    private void packBooleans(PlainBytes page) {
        Words.putLong(values.room(0), values.size, 0);
        for (int at = 0; at < values.size; at += Byte.SIZE) {
            // The product has the lowest bit of each byte in its highest one.
            page.putByte((int) ((Words.longAt(values.bytes, at) * 0x0102040810204080L) >>> 56));
        }
    }

    private Statistics<?> statisticsOf(PlainBytes shown) {
        // The least and the greatest image of each row group would stay in memory until the file's end.
        if (stored == PrimitiveTypeName.BINARY && type.getLogicalTypeAnnotation() == null) {
            return Statistics.noopStats(type);
        }
        Statistics<?> statistics = Statistics.createStats(type);
        statistics.incrementNumNulls(nulls);
        Extremes.of(shown, stored, width, statistics);
        return statistics;
    }
}
