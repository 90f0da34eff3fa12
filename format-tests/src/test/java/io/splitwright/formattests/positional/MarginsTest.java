package io.splitwright.formattests.positional;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.formattests.support.Counts;
import io.splitwright.runtime.FormatCounter;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Trailers, and headers that end at a marker. */
class MarginsTest {
    private static final LocalDate DAY = LocalDate.of(2024, 1, 1);

    @TempDir
    Path folder;

    private Trial<Edges.Row> rows() {
        return new Trial<>(folder, new Edges_RowInputFormat(), new Edges_RowOutputFormat<>());
    }

    private Trial<Edges.Entity> entities() {
        return new Trial<>(folder, new Edges_EntityInputFormat(), new Edges_EntityOutputFormat<>());
    }

    @Test
    void aTrailerIsNoRecordUnderAnyCut() throws Exception {
        Random random = new Random(11);
        for (int round = 0; round < 6; round++) {
            String end = List.of("\n", "\r\n", "\r").get(round % 3);
            List<Edges.Row> records = IntStream.range(0, random.nextInt(6))
                    .mapToObj(i -> new Edges.Row(i, "a\n,".substring(random.nextInt(3))))
                    .toList();
            String text = "id,text" + end
                    + records.stream()
                            .map(row -> row.id() + ",\"" + row.text() + "\"" + end)
                            .collect(Collectors.joining())
                    + "9,\"open" + end + "9,total" + (round < 3 ? end : "");
            Trial<Edges.Row> rows = rows().bufferSize(1 + random.nextInt(9));
            rows.assertReads(text.getBytes(UTF_8), records);
            rows.assertCuts(text.getBytes(UTF_8), 100);
            rows.assertReads(rows.write(records), records);
        }
    }

    @Test
    void blankLinesAfterItDoNotMakeItARecord() throws Exception {
        byte[] text = "id,text\n1,a\n\n9,total\n\r\n \n".getBytes(UTF_8);
        rows().assertReads(text, List.of(new Edges.Row(1, "a")));
        rows().assertCuts(text, 100);
    }

    @Test
    void itIsCountedAndOtherBadRowsStillFail() throws Exception {
        Path file = rows().file("id,text\n1,a\n\nTotal\n\032".getBytes(UTF_8));
        assertThat(Counts.underCuts(new Edges_RowInputFormat(), new Configuration(), file, FormatCounter.FILE_TRAILERS))
                .isEqualTo(1);
        rows().assertBad("id,text\nx,a\n\nTotal\n", "offset 8", "\"id\"");
        rows().assertBad("id,text\n", "shorter than its trailer");
        assertThat(rows().read("")).isEmpty();
    }

    @Test
    void largeAndCompressedFiles() throws Exception {
        Random random = new Random(12);
        List<Edges.Row> records = IntStream.range(0, 6000)
                .mapToObj(i ->
                        new Edges.Row(i, Long.toHexString(random.nextLong()).repeat(i == 5990 ? 9000 : 1)))
                .toList();
        List<Edges.Entity> held = records.stream()
                .map(row -> new Edges.Entity(row.id(), row.text(), new Edges.Totals(DAY, 6002)))
                .toList();
        for (String codec : List.of("", "GzipCodec", "BZip2Codec")) {
            Trial<Edges.Row> rows =
                    codec.isEmpty() ? rows() : rows().compressing(codec).set("bzip2.compress.blocksize", 1);
            Path file = rows.writePart(records);
            assertThat(rows.read(file)).isEqualTo(records);
            rows.assertCuts(file, 4);
            Trial<Edges.Entity> entities =
                    codec.isEmpty() ? entities() : entities().compressing(codec);
            Path counted = entities.writePart(held);
            assertThat(entities.read(counted)).isEqualTo(held);
            entities.assertCuts(counted, 3);
        }
        try (Stream<Edges.Entity> read =
                Edges_EntityFiles.read(new ByteArrayInputStream(entities().write(held)))) {
            assertThat(read).isEqualTo(held);
        }
    }

    @Test
    void aHeldTrailerChecksItsCountAndIsWrittenWithTheTrueOne() throws Exception {
        Edges.Totals totals = new Edges.Totals(DAY, 4);
        String text = "id|name\n1|Acme\n2|Bolt\nEOF 20240101 4\n";
        entities()
                .assertBothWays(
                        text, List.of(new Edges.Entity(1, "Acme", totals), new Edges.Entity(2, "Bolt", totals)));
        entities().assertCuts(text.getBytes(UTF_8), 100);
        assertThat(entities().write(List.of(new Edges.Entity(1, "Acme", totals))))
                .asString(UTF_8)
                .endsWith("EOF 20240101 3\n");
        assertThat(entities().write(List.of())).isEmpty();

        String lost = text.replace("2|Bolt\n", "");
        entities().assertBad(lost, "trailer counts 2 records, but the file holds 1");
        entities().assertFailsUnderEveryCut(lost.getBytes(UTF_8));
        entities().assertBad("EOF 20240101 4\n", "holds 0");
        entities().assertBad("id|name\n1|Acme\n2|Bolt\n", "trailer is bad", "2|Bolt");
        assertThatThrownBy(() -> entities()
                        .write(List.of(
                                new Edges.Entity(1, "Acme", totals),
                                new Edges.Entity(2, "Bolt", new Edges.Totals(DAY.plusDays(1), 4)))))
                .hasMessageContaining("trailer differs");
    }

    @Test
    void eachMemberOfAnArchiveHasItsOwnTrailer() throws Exception {
        Path archive = folder.resolve("all.zip");
        List<Edges.Entity> all = new ArrayList<>();
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            for (int count : List.of(2, 9000, 1)) {
                List<Edges.Entity> own =
                        Collections.nCopies(count, new Edges.Entity(count, "Acme", new Edges.Totals(DAY, count + 2)));
                zip.putNextEntry(new ZipEntry(count + ".csv"));
                zip.write(entities().write(own));
                all.addAll(own);
            }
        }
        try (Stream<Edges.Entity> read = Edges_EntityFiles.read(archive)) {
            assertThat(read).isEqualTo(all);
        }
    }

    @Test
    void trailersOfBytes() throws Exception {
        Trial<Edges.Sized> sized = new Trial<>(folder, new Edges_SizedInputFormat(), new Edges_SizedOutputFormat<>());
        byte[] bytes = Trial.hex("00000002 0001 0002 00000000000000");
        Edges.Head head = new Edges.Head(2);
        sized.assertBothWays(bytes, List.of(new Edges.Sized(head, (short) 1), new Edges.Sized(head, (short) 2)));
        assertThat(sized.assertCuts(bytes, 100)).isPositive();
        sized.assertFailsUnderEveryCut(Trial.hex("00000003 0001 0002 00000000000000"));

        Trial<Edges.Vertex> vertices =
                new Trial<>(folder, new Edges_VertexInputFormat(), new Edges_VertexOutputFormat<>());
        vertices.assertBothWays("end_header\n\n\nzz", List.of(new Edges.Vertex((short) 0x0a0a, "zz".getBytes(UTF_8))));
        vertices.assertCuts("ply\nend_header\n\n\n\r\nzz".getBytes(UTF_8), 100);
        vertices.assertRefused(new Edges.Vertex((short) 1, new byte[3]), "2 bytes");
    }

    @Test
    void aCountAfterRecordsThatGiveTheirLength() throws Exception {
        Trial<Edges.Prefixed> prefixed =
                new Trial<>(folder, new Edges_PrefixedInputFormat(), new Edges_PrefixedOutputFormat<>());
        Random random = new Random(13);
        List<Edges.Prefixed> records = Stream.generate(
                        () -> new Edges.Prefixed(new byte[random.nextInt(4)], new Edges.Tally(20)))
                .limit(20)
                .toList();
        byte[] bytes = prefixed.write(records);
        prefixed.assertReads(bytes, records);
        assertThat(prefixed.assertCuts(bytes, 100)).isPositive();
        bytes[bytes.length - 1]++;
        prefixed.assertFailsUnderEveryCut(bytes);
    }

    @Test
    void aTrailerInTextThatIsTranscoded() throws Exception {
        Trial<Edges.Wide> wide = new Trial<>(folder, new Edges_WideInputFormat(), new Edges_WideOutputFormat<>());
        List<Edges.Wide> records = IntStream.range(0, 9000)
                .mapToObj(i -> new Edges.Wide(i, "Ende \u00e4"))
                .toList();
        assertThat(wide.read(wide.write(records))).isEqualTo(records);
        wide.assertRefused(new Edges.Wide(1, "two\nlines"), "1 lines");
    }

    @Test
    void aTrailerMustFitTheRecordLimit() {
        Trial<Edges.Brief> brief = new Trial<>(folder, new Edges_BriefInputFormat(), new Edges_BriefOutputFormat<>());
        brief.assertBad("a\n" + "x".repeat(101), "trailer is over the record limit");
        brief.assertBad("a\n" + "x".repeat(200_000), "over the");
    }

    @Test
    void aHeaderEndsAtItsMarker() throws Exception {
        Trial<Edges.Column> columns =
                new Trial<>(folder, new Edges_ColumnInputFormat(), new Edges_ColumnOutputFormat<>());
        byte[] text = "     7\nno END OF HEADER\r\n\n    END OF HEADER  \r\n     1\n     2\nsum  3\n".getBytes(UTF_8);
        List<Edges.Column> records = List.of(new Edges.Column(1), new Edges.Column(2));
        columns.bufferSize(1).assertReads(text, records);
        columns.assertCuts(text, 100);
        assertThat(Counts.underCuts(
                        new Edges_ColumnInputFormat(),
                        new Configuration(),
                        columns.file(text),
                        FormatCounter.TITLE_LINES))
                .isEqualTo(4);
        columns.assertBothWays("END OF HEADER\n     1\r\n     2\r\nEND\r\n", records);
        columns.assertBad("     1\n     2\nsum\n", "no line starts with \"END OF HEADER\"");
    }

    @Test
    void aComponentHoldsSuchAHeader() throws Exception {
        Trial<Edges.Variant> variants =
                new Trial<>(folder, new Edges_VariantInputFormat(), new Edges_VariantOutputFormat<>());
        String header = "##fileformat\n#CHROM\tPOS";
        variants.assertBothWays(
                header + "\n1\n#CHROM\n", List.of(new Edges.Variant(header, "1"), new Edges.Variant(header, "#CHROM")));
        variants.assertCuts((header + "\r\n1\n2\n").getBytes(UTF_8), 100);
        assertThat(variants.read(header)).isEmpty();
        variants.assertRefused(new Edges.Variant("#CHROM\nmore", "1"), "last line");
        variants.assertRefused(new Edges.Variant("##only", "1"), "last line");
    }
}
