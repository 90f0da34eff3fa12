package io.splitwright.cookbook.framed;

import static io.splitwright.cookbook.support.Recipes.publicData;
import static io.splitwright.cookbook.support.Recipes.read;
import static io.splitwright.cookbook.support.Recipes.readUnderCuts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.tuple;

import io.splitwright.cookbook.framed.ProblemLine.Problem;
import io.splitwright.formats.TfRecordFraming;
import io.splitwright.testkit.RoundTrip;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FramedRecipesTest {
    @TempDir
    Path folder;

    @Test
    void jsonLines() throws Exception {
        Path file = publicData("jsonl/gsm8k-test.jsonl");
        List<ProblemLine> lines = readUnderCuts(new ProblemLineInputFormat(), file, 12);
        List<Problem> problems = lines.stream().map(ProblemLine::problem).toList();

        assertThat(problems).hasSize(1319);
        assertThat(problems.get(0).question()).startsWith("Janet’s ducks lay 16 eggs");
        assertThat(problems.stream()
                        .flatMapToInt(each -> each.question().codePoints())
                        .count())
                .isEqualTo(316_390);
        assertThat(problems.stream()
                        .map(each -> each.answer().replaceAll("(?s).*#### |,", ""))
                        .mapToLong(Long::parseLong)
                        .sum())
                .isEqualTo(9_009_187);
        RoundTrip.of(new ProblemLineOutputFormat<>(), new ProblemLineInputFormat())
                .check(lines)
                .assertExact();
    }

    @Test
    void jsonLinesAsEditorsSaveThem() throws Exception {
        String line = "{\"question\":\"q\",\"answer\":\"a\"}";
        Path saved = Files.writeString(folder.resolve("a.jsonl"), "\ufeff" + line + "\r\n\r\n" + line + "\r\n \r\n");
        assertThat(readUnderCuts(new ProblemLineInputFormat(), saved, 8)).hasSize(2);
        Path joined = Files.writeString(folder.resolve("b.jsonl"), line + line);
        assertThatIOException()
                .isThrownBy(() -> read(new ProblemLineInputFormat(), joined))
                .withMessageContainingAll("b.jsonl", "offset 0");
    }

    @Test
    void recordDescriptorWords() throws Exception {
        Path bigEndian = publicData("binary/cobrix/companies-rdw-be.dat");
        List<String> texts = read(new Rdw_NetInputFormat(), bigEndian).stream()
                .map(Rdw.Net::text)
                .toList();

        assertThat(texts).hasSize(1000).filteredOn(text -> text.startsWith("C")).hasSize(316);
        assertThat(texts.stream().mapToInt(String::length).sum()).isEqualTo(61_264);
        assertThat(texts.stream()
                        .mapToLong(text -> Long.parseLong(text.substring(5, 15)))
                        .sum())
                .isEqualTo(5_298_391_826_513L);
        assertThat(read(new Rdw_SwappedInputFormat(), publicData("binary/cobrix/companies-rdw-le.dat")))
                .map(Rdw.Swapped::text)
                .isEqualTo(texts);
        assertThatIOException()
                .isThrownBy(() -> read(new Rdw_StandardInputFormat(), bigEndian))
                .withMessageContaining("adjustment");
        RoundTrip.of(new Rdw_StandardOutputFormat<>(), new Rdw_StandardInputFormat())
                .check(List.of(new Rdw.Standard("Joan Q & Z"), new Rdw.Standard("")))
                .assertExact();
    }

    @Test
    void blockedRecords() throws Exception {
        Path file = Files.write(
                folder.resolve("vb.dat"), HexFormat.of().parseHex("000f0000" + "00060000c8c9" + "00050000f1"));
        assertThatIOException()
                .isThrownBy(() -> read(new Rdw_StandardInputFormat(), file))
                .withMessageContaining("blocked = true");
        assertThat(read(new Rdw_BlockedInputFormat(), file))
                .map(Rdw.Blocked::text)
                .containsExactly("HI", "1");
    }

    @Test
    void tfRecordFiles() throws Exception {
        List<String> rows = Files.readAllLines(publicData("binary/tfrecord/expected.tsv"));
        assertThat(rows).hasSize(4);
        for (String row : rows.subList(1, rows.size())) {
            Path file = publicData("binary/tfrecord/" + row.substring(0, row.indexOf('\t')));
            List<TfRecord> records = file.toString().endsWith(".gz")
                    ? read(new TfRecordInputFormat(), file)
                    : readUnderCuts(new TfRecordInputFormat(), file, 24);
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            records.forEach(each -> digest.update(each.payload()));
            assertThat(row)
                    .contains("\t" + records.size() + "\t")
                    .endsWith(HexFormat.of().formatHex(digest.digest()));
        }
    }

    @Test
    void tfRecordsAreWrittenAsTensorFlowWritesThem() throws Exception {
        Path file = publicData("binary/tfrecord/test_reads.fastq.tfrecord");
        List<TfRecord> records = read(new TfRecordInputFormat(), file);
        assertThat(file)
                .hasBinaryContent(framed(records.stream().map(TfRecord::payload).toArray(byte[][]::new)));
        RoundTrip.of(new TfRecordOutputFormat<>(), new TfRecordInputFormat())
                .check(records)
                .assertExact();
    }

    @Test
    void aTfRecordInsideATfRecordIsOnlyAPayload() throws Exception {
        byte[] inner = framed(new byte[] {1}, new byte[0], new byte[] {2, 3});
        Path file = Files.write(folder.resolve("nested.tfrecord"), framed(inner, new byte[] {4}, framed(inner)));
        assertThat(readUnderCuts(new TfRecordInputFormat(), file, 4096))
                .map(TfRecord::payload)
                .containsExactly(inner, new byte[] {4}, framed(inner));

        // With too short a look ahead the guess is wrong, and the reader before the cut says so.
        Configuration hasty = new Configuration();
        hasty.set("splitwright.framed.look.ahead", "1");
        assertThatIOException()
                .isThrownBy(() -> read(new TfRecordInputFormat(), file, 5, hasty))
                .withMessageContainingAll("nested.tfrecord", "offset 5", "look like records");
    }

    @Test
    void aDamagedTfRecordPayloadIsABadRecord() throws Exception {
        byte[] bytes = framed(new byte[] {1}, new byte[] {2});
        bytes[17 + 12] ^= 1;
        Path file = Files.write(folder.resolve("damaged.tfrecord"), bytes);
        assertThatIOException()
                .isThrownBy(() -> read(new TfRecordInputFormat(), file))
                .withMessageContainingAll("Bad record", "offset 17", "checksum");
    }

    @Test
    void packetCaptures() throws Exception {
        List<String> rows = Files.readAllLines(publicData("binary/pcap/expected.tsv"));
        assertThat(rows).hasSize(4);
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split("\t", -1);
            Path file = publicData("binary/pcap/" + cells[0]);
            List<Captured> packets = readUnderCuts(new CapturedInputFormat(), file, 24);
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            packets.forEach(each -> digest.update(each.packet().data()));
            assertThat(packets).hasSize(Integer.parseInt(cells[5]));
            assertThat(packets.get(0).packet().time())
                    .isEqualTo(Instant.ofEpochSecond(Long.parseLong(cells[7]), 1000 * Long.parseLong(cells[8])));
            assertThat(row).endsWith(HexFormat.of().formatHex(digest.digest()));
            CapturedFiles.write(folder.resolve("copy.pcap"), packets);
            assertThat(folder.resolve("copy.pcap")).hasSameBinaryContentAs(file);
        }
    }

    @Test
    void anXmlDump() throws Exception {
        Path dump = Files.writeString(folder.resolve("wiki.xml"), """
                <mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">
                  <siteinfo><sitename>Wiki</sitename></siteinfo>
                  <page><title>A &amp; B</title><ns>0</ns><id>1</id>
                    <revision><id>7</id><timestamp>2024</timestamp><text><![CDATA[</page><page>]]></text></revision>
                  </page>
                  <!-- <page><id>2</id></page> -->
                </mediawiki>
                """);
        List<Page> pages = readUnderCuts(new PageInputFormat(), dump, 32);
        assertThat(pages).containsExactly(new Page(new Page.Article(1, "A & B", new Page.Revision(7, "2024"))));
        RoundTrip.of(new PageOutputFormat<>(), new PageInputFormat())
                .check(pages)
                .assertExact();
    }

    @Test
    void fastaAndLogs() throws Exception {
        Path fasta = Files.writeString(folder.resolve("a.fa"), ">one a>g\r\nACGT\r\nTT\r\n\r\n>two\r\nGG\r\n");
        assertThat(readUnderCuts(new FastaInputFormat(), fasta, 64))
                .extracting(Fasta::name, Fasta::sequence)
                .containsExactly(tuple("one a>g", "ACGTTT"), tuple("two", "GG"));
        Path log = Files.writeString(folder.resolve("app.log"), "2024-03-01 failed\n\tat Main\n2024-03-02 ok\n");
        assertThat(readUnderCuts(new LogEntryInputFormat(), log, 64))
                .containsExactly(
                        new LogEntry("app.log", "2024-03-01 failed\n\tat Main"),
                        new LogEntry("app.log", "2024-03-02 ok"));
    }

    private static byte[] framed(byte[]... payloads) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (byte[] payload : payloads) {
            new TfRecordFraming().write(payload, out);
        }
        return out.toByteArray();
    }
}
