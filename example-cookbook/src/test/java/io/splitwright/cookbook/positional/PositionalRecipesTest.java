package io.splitwright.cookbook.positional;

import static io.splitwright.cookbook.support.Recipes.assertCut;
import static io.splitwright.cookbook.support.Recipes.configuration;
import static io.splitwright.cookbook.support.Recipes.hadoop;
import static io.splitwright.cookbook.support.Recipes.publicData;
import static io.splitwright.cookbook.support.Recipes.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PositionalRecipesTest {
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    @TempDir
    Path folder;

    @Test
    void weather() throws Exception {
        Path file = publicData("fixed-width/USC00411885.dly");
        List<StationMonth> months = copy(new StationMonthInputFormat(), new StationMonthOutputFormat<>(), file);

        assertThat(months).hasSize(159);
        assertThat(months.get(0))
                .extracting("station", "year", "month", "quantity")
                .containsExactly("USC00411885", 1912, 1, "TMAX");
        assertThat(months.get(0).days().get(30)).isEqualTo(new StationMonth.Day(Optional.of(189), ' ', ' ', '6'));
        assertThat(values(months.stream()).count()).isEqualTo(159 * 31 - 2510);
        assertThat(values(months.stream()).sum()).isEqualTo(392_159);
        assertThat(values(months.stream().filter(month -> month.quantity().equals("TMAX")))
                        .sum())
                .isEqualTo(176_283);
        assertCut(new StationMonthInputFormat(), file, 6);

        String saved = Files.readString(file).replaceAll(" *\n", "\r\n") + "\u001a";
        assertThat(read(new StationMonthInputFormat(), Files.writeString(folder.resolve("saved.dly"), saved)))
                .isEqualTo(months);
    }

    private static IntStream values(Stream<StationMonth> months) {
        return months.flatMap(month -> month.days().stream())
                .flatMap(day -> day.value().stream())
                .mapToInt(value -> value);
    }

    @Test
    void invoices() throws Exception {
        Path file = Files.writeString(
                folder.resolve("invoices"), "ACME      20240315  00001234N", Charset.forName("IBM037"));
        assertThat(copy(new InvoiceInputFormat(), new InvoiceOutputFormat<>(), file))
                .containsExactly(new Invoice("ACME", LocalDate.of(2024, 3, 15), new BigDecimal("-123.45")));
    }

    @Test
    void transactions() throws Exception {
        Path file = publicData("binary/cobrix/transactions-fixed45.dat");
        List<Transaction> transactions = copy(new TransactionInputFormat(), new TransactionOutputFormat<>(), file);

        assertThat(transactions).hasSize(1000);
        assertThat(transactions.stream().map(Transaction::amount).reduce(BigDecimal::add))
                .contains(new BigDecimal("165447794.34"));
        assertThat(transactions.stream().mapToInt(Transaction::wealthQualifier).sum())
                .isEqualTo(367);
        assertThat(transactions.subList(0, 60))
                .isEqualTo(cobrix("transactions-first60.jsonl").stream()
                        .map(row -> new Transaction(
                                row.get("CURRENCY").asText(),
                                row.get("SIGNATURE").asText(),
                                row.get("COMPANY_NAME").asText(),
                                row.get("COMPANY_ID").asText(),
                                row.get("WEALTH_QFY").asInt(),
                                row.get("AMOUNT").decimalValue().setScale(2)))
                        .toList());
        assertCut(new TransactionInputFormat(), file, 6);
    }

    @Test
    void accounts() throws Exception {
        Path file = publicData("binary/cobrix/accounts-fixed2202.dat");
        assertThat(copy(new ClientInputFormat(), new ClientOutputFormat<>(), file))
                .hasSize(10)
                .isEqualTo(cobrix("accounts.jsonl").stream()
                        .map(PositionalRecipesTest::client)
                        .toList());
        assertCut(new ClientInputFormat(), file, 6);
    }

    private static Client client(JsonNode row) {
        List<Client.Account> accounts = new ArrayList<>();
        row.findValue("ACCOUNT_DETAIL")
                .forEach(each -> accounts.add(new Client.Account(
                        each.get("ACCOUNT_NUMBER").asText(),
                        each.get("ACCOUNT_TYPE_N").asInt())));
        return new Client(
                (short) row.get("ID").asInt(),
                row.findValue("SHORT_NAME").asText(),
                row.findValue("COMPANY_ID_NUM").asInt(),
                row.findValue("CLIENTID").asText(),
                row.findValue("REGISTRATION_NUM").asText(),
                row.findValue("NUMBER_OF_ACCTS").asInt(),
                accounts);
    }

    @Test
    void mnistImages() throws Exception {
        Path compressed = publicData("binary/mnist/t10k-images-idx3-ubyte.gz");
        List<Mnist.Digit> digits = read(new Mnist_DigitInputFormat(), compressed);
        assertThat(digits).hasSize(10_000);
        assertThat(digits.stream().mapToLong(digit -> sum(digit.pixels())).sum())
                .isEqualTo(264_923_200);

        Path file = folder.resolve("images");
        try (InputStream in = new GZIPInputStream(Files.newInputStream(compressed))) {
            Files.copy(in, file);
        }
        List<Mnist.Image> images = copy(new Mnist_ImageInputFormat(), new Mnist_ImageOutputFormat<>(), file);
        assertThat(images.get(0).header()).isEqualTo(new Mnist.ImageHeader(2051, 10_000, 28, 28));
        assertThat(sum(images.get(0).pixels())).isEqualTo(18_454);
        assertThat(sum(images.get(9999).pixels())).isEqualTo(41_833);
        assertCut(new Mnist_ImageInputFormat(), file, 6);
    }

    private static long sum(byte[] pixels) {
        return IntStream.range(0, pixels.length).map(i -> pixels[i] & 0xff).sum();
    }

    @Test
    void mnistLabels() throws Exception {
        Path file = publicData("binary/mnist/t10k-labels-idx1-ubyte");
        List<Mnist.Label> labels = copy(new Mnist_LabelInputFormat(), new Mnist_LabelOutputFormat<>(), file);
        assertThat(labels).hasSize(10_000).map(label -> (int) label.digit()).startsWith(7, 2, 1, 0, 4, 1, 4, 9, 5, 9);
        assertThatThrownBy(() -> read(new Mnist_ImageInputFormat(), file)).hasMessageContaining("magic number");
    }

    @Test
    void packets() throws Exception {
        List<String> rows = Files.readAllLines(publicData("binary/pcap/expected.tsv"));
        assertThat(rows).hasSize(4);
        for (String row : rows.subList(1, rows.size())) {
            List<String> expected = List.of(row.split("\t"));
            List<Packet> packets = copy(
                    new PacketInputFormat(), new PacketOutputFormat<>(), publicData("binary/pcap/" + expected.get(0)));
            MessageDigest payloads = MessageDigest.getInstance("SHA-256");
            packets.forEach(packet -> payloads.update(packet.data()));
            Packet first = packets.get(0);
            Packet last = packets.get(packets.size() - 1);
            assertThat(Stream.<Object>of(
                                    first.capture().snapLength(),
                                    first.capture().linkType(),
                                    packets.size(),
                                    packets.stream()
                                            .mapToInt(Packet::capturedLength)
                                            .sum(),
                                    first.seconds(),
                                    first.fraction(),
                                    first.data().length,
                                    last.seconds(),
                                    last.fraction(),
                                    last.data().length,
                                    HexFormat.of().formatHex(payloads.digest()))
                            .map(String::valueOf))
                    .containsExactlyElementsOf(expected.subList(3, expected.size()));
        }
    }

    /** Reads a file, and shows that a job which writes its records again gives the very same bytes. */
    private <V> List<V> copy(InputFormat<?, V> input, OutputFormat<Object, V> output, Path file) throws Exception {
        Path scratch = Files.createTempDirectory(folder, "job");
        Job job = Job.getInstance(configuration(scratch));
        job.setNumReduceTasks(0);
        job.setInputFormatClass(input.getClass());
        job.setOutputFormatClass(output.getClass());
        FileInputFormat.setInputPaths(job, hadoop(file));
        FileOutputFormat.setOutputPath(job, hadoop(scratch.resolve("out")));
        assertThat(job.waitForCompletion(false)).isTrue();
        try (Stream<Path> written = Files.list(scratch.resolve("out"))) {
            assertThat(written.filter(path -> path.getFileName().toString().startsWith("part-")))
                    .singleElement()
                    .satisfies(part -> assertThat(Files.mismatch(part, file))
                            .as("the first byte that differs")
                            .isEqualTo(-1));
        }
        return read(input, file);
    }

    private static List<JsonNode> cobrix(String name) throws IOException {
        try (var rows = JSON.readerFor(JsonNode.class)
                .<JsonNode>readValues(publicData("binary/cobrix/" + name).toFile())) {
            return rows.readAll();
        }
    }
}
