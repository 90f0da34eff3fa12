package io.splitwright.sales;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.util.Tool;

/**
 * The five layouts. Each knows the sale of any id both as a record and as bytes, which it makes without the code under
 * test. A sale with a negative id is a bad record.
 */
public enum Layout {
    DELIMITED(".csv", "id,region,city,price,note\n") {
        @Override
        public Record sale(long id) {
            return new CsvSale(id, region(id), city(id), BigDecimal.valueOf(cents(id), 2), note(id));
        }

        @Override
        byte[] bytes(long id) {
            String note = note(id).contains("\n") ? '"' + note(id) + '"' : note(id);
            return text("%d,%s,%s,%s,%s\n", id, region(id), city(id), BigDecimal.valueOf(cents(id), 2), note);
        }

        /** Some hold a line that looks like a row. */
        private String note(long id) {
            return id % 3 == 0 ? "see\n7,EAST,Oslo,1.00,x\nabove" : "paid";
        }
    },
    FIXED_WIDTH(".txt", "") {
        @Override
        public Record sale(long id) {
            return new CardSale(id, city(id), region(id));
        }

        @Override
        byte[] bytes(long id) {
            return text("%8d%-12s%-6s\n", id, city(id), region(id));
        }
    },
    BINARY(".bin", "") {
        @Override
        public Record sale(long id) {
            return new BinarySale(id, cents(id), city(id));
        }

        @Override
        byte[] bytes(long id) {
            byte[] city = Arrays.copyOf(city(id).getBytes(UTF_8), 9);
            return ByteBuffer.allocate(21)
                    .putLong(id)
                    .putInt(cents(id))
                    .put(city)
                    .array();
        }
    },
    FRAMED("", "") {
        @Override
        public Record sale(long id) {
            return new MessageSale(message(id));
        }

        @Override
        byte[] bytes(long id) {
            return text("%s||", message(id));
        }

        private String message(long id) {
            return (id % 3 == 0 ? "|" : "") + "[" + id + "] sold in " + city(id);
        }
    },
    WHOLE_FILE(".txt", "") {
        @Override
        public Record sale(long id) {
            return new FileSale(path(id), new String(bytes(id), UTF_8));
        }

        /** Up to about 5 kB. */
        @Override
        byte[] bytes(long id) {
            return text("[%d]%s", id, (" " + city(id)).repeat(cents(id) % 700));
        }

        /** One file for each sale, whatever the name. */
        @Override
        public Map<String, byte[]> files(String name, List<Long> ids) {
            Map<String, byte[]> files = new TreeMap<>();
            ids.forEach(id -> files.put(path(id), bytes(id)));
            return files;
        }

        @Override
        public List<String> badRecords(String name, List<Long> ids) {
            return ids.stream()
                    .filter(id -> id < 0)
                    .map(id -> badRecord(path(id), 0, id))
                    .toList();
        }

        private String path(long id) {
            return region(id) + "/" + city(id) + " " + id + (id % 3 == 0 ? ".txt.gz" : ".txt");
        }
    };

    private static final List<Region> REGIONS = List.of(Region.values());
    private static final List<String> CITIES = List.of("Oslo", "Zürich", "Łódź", "東京", "Lima");

    private final String extension;
    private final String header;

    Layout(String extension, String header) {
        this.extension = extension;
        this.header = header;
    }

    public abstract Record sale(long id);

    abstract byte[] bytes(long id);

    /** The content of the files that hold these sales, by path. */
    public Map<String, byte[]> files(String name, List<Long> ids) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(header.getBytes(UTF_8));
        ids.forEach(id -> file.writeBytes(bytes(id)));
        return Map.of(name, file.toByteArray());
    }

    /** What is rejected of those files, in the words of {@link Folder#rejected}. */
    public List<String> badRecords(String name, List<Long> ids) {
        List<String> bad = new ArrayList<>();
        long offset = header.length();
        for (long id : ids) {
            if (id < 0) {
                bad.add(badRecord(name, offset, id));
            }
            offset += bytes(id).length;
        }
        return bad;
    }

    /** The extension of part files. */
    String extension() {
        return extension;
    }

    public InputFormat<?, ? extends Record> inputFormat() {
        return switch (this) {
            case DELIMITED -> new CsvSaleInputFormat();
            case FIXED_WIDTH -> new CardSaleInputFormat();
            case BINARY -> new BinarySaleInputFormat();
            case FRAMED -> new MessageSaleInputFormat();
            case WHOLE_FILE -> new FileSaleInputFormat();
        };
    }

    Tool sortJob() {
        return switch (this) {
            case DELIMITED -> new CsvSale_SortDriver();
            case FIXED_WIDTH -> new CardSale_SortDriver();
            case BINARY -> new BinarySale_SortDriver();
            case FRAMED -> new MessageSale_SortDriver();
            case WHOLE_FILE -> new FileSale_SortDriver();
        };
    }

    private static String badRecord(String path, long offset, long id) {
        return path + " at " + offset + ": negative id " + id;
    }

    private static Region region(long id) {
        return REGIONS.get(Math.floorMod(id, REGIONS.size()));
    }

    private static String city(long id) {
        return CITIES.get(Math.floorMod(id, CITIES.size()));
    }

    private static int cents(long id) {
        return Math.floorMod(id * 7919, 100_000);
    }

    private static byte[] text(String format, Object... values) {
        return String.format(Locale.ROOT, format, values).getBytes(UTF_8);
    }
}
