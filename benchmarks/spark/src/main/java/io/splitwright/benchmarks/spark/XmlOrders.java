package io.splitwright.benchmarks.spark;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.xml.XmlMapper;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.runtime.ContentCodec;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Queries the elements of one XML file. Ours has the codec that the docs show: Jackson's data binding. */
public final class XmlOrders extends SparkWorkload {
    private static final List<String> CITIES = List.of("Oslo", "São Paulo", "Washington, DC", "Kyoto", "Nairobi");
    private static final List<String> NOTES = List.of(
            "paid by card at the counter",
            "boxes &amp; bags, two of each",
            "leave it at the side door, under the bench");

    @FramedInput(xmlElement = "order")
    record Element(@Content(codec = Xml.class) Order order) {}

    record Order(long id, String status, int quantity, double price, boolean paid, Customer customer, String note) {}

    record Customer(long id, String name, String city) {}

    static final class Xml implements ContentCodec<Order> {
        private final ObjectMapper mapper = new XmlMapper();

        @Override
        public Order decode(byte[] bytes) throws IOException {
            return mapper.readValue(bytes, Order.class);
        }

        @Override
        public byte[] encode(Order order) throws IOException {
            return mapper.writeValueAsBytes(order);
        }
    }

    public XmlOrders() {
        super("xml");
    }

    @Override
    public void prepare(Data data) throws IOException {
        Random random = data.random();
        try (Writer out = Files.newBufferedWriter(file(data))) {
            out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<orders>\n");
            for (int id = 0; id < data.count(600_000, 100); id++) {
                out.write(
                        "  <order>\n    <id>" + id + "</id>\n    <status>" + (random.nextBoolean() ? "open" : "shipped")
                                + "</status>\n    <quantity>" + random.nextInt(1, 200) + "</quantity>\n    <price>"
                                + random.nextInt(50_000) / 100.0
                                + "</price>\n    <paid>" + random.nextBoolean() + "</paid>\n    <customer><id>"
                                + random.nextInt(5_000_000)
                                + "</id><name>n" + Long.toString(random.nextLong(1L << 50), 36) + "</name><city>"
                                + pick(CITIES, random)
                                + "</city></customer>\n    <note>" + pick(NOTES, random) + "</note>\n  </order>\n");
            }
            out.write("</orders>\n");
        }
    }

    @Override
    protected List<Comparison<?>> comparisons(SparkSession spark, Data data) throws IOException {
        Path file = file(data);
        Supplier<Dataset<Row>> ours = () -> ours(spark, Element.class, file).select("order.*");
        StructType schema = ours.get().schema();
        return List.of(new Comparison<>("the elements of one XML file", () -> hash(ours.get()))
                .peer(
                        "Spark xml, with a schema",
                        () -> hash(spark.read()
                                .schema(schema)
                                .option("rowTag", "order")
                                .xml(file.toString())))
                .bytes(Files.size(file))
                .rounds(3, 5));
    }

    private static Path file(Data data) {
        return data.dir().resolve("orders.xml");
    }
}
