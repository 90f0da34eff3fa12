package io.splitwright.formattests.framed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.PublicData;
import io.splitwright.runtime.FormatCounter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.mapreduce.InputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XmlTest {
    @FramedInput(xmlElement = "p", maxRecordSize = "1MiB")
    record P(@Content String xml) {}

    @FramedInput(xmlElement = "p", maxRecordSize = "20")
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Brief(@Content String xml) {}

    @FramedInput(xmlElement = "p", xmlRoot = "all", charset = "ISO-8859-1")
    record Latin(@Content String xml) {}

    @FramedInput(xmlElement = "p", charset = "UTF-16")
    record Wide(@Content String xml) {}

    @FramedInput(xmlElement = "book")
    record Book(@Content String xml) {}

    @FramedInput(xmlElement = "ROW")
    record Row(@Content String xml) {}

    @FramedInput(xmlElement = "parent")
    record Nested(@Content String xml) {}

    @FramedInput(xmlElement = "note")
    record Note(@Content String xml) {}

    @FramedInput(xmlElement = "Topic")
    record Topic(@Content String xml) {}

    @FramedInput(xmlElement = "書")
    record Kanji(@Content String xml) {}

    private final Random random = new Random(7);
    private Bench bench;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    private List<String> read(Path file) throws Exception {
        return bench.readEveryWay(new XmlTest_PInputFormat(), file).stream()
                .map(P::xml)
                .toList();
    }

    @Test
    void onlyTagsAreTags() throws Exception {
        Path file = bench.file("\ufeff<?xml version='1.0'?><!DOCTYPE r SYSTEM 'absent.dtd' [<!-- ' <p> -->"
                + "<!ENTITY e '<p>]>'>]><r><pp/><!--><p>--><?x <p>?><p a='/>'><p/><![CDATA[</p>]]]></p\n><p\r/></r>");
        assertThat(read(file)).containsExactly("<p a='/>'><p/><![CDATA[</p>]]]></p\n>", "<p\r/>");
        assertThat(bench.count(new XmlTest_PInputFormat(), file, FormatCounter.OTHER_FRAMES))
                .isOne();
    }

    @Test
    void aFragmentHasTheNamespacesAroundIt() throws Exception {
        assertThat(read(bench.file(
                        "<r xmlns='d'><g xmlns:a='1'><g></g><p/><p xmlns='e'/></g><p t=\" xmlns='x'\"/></r>")))
                .containsExactly(
                        "<p xmlns='d' xmlns:a='1'/>", "<p xmlns:a='1' xmlns='e'/>", "<p xmlns='d' t=\" xmlns='x'\"/>");
    }

    @Test
    void aFileGivesItsEncoding() throws Exception {
        String document = "<?xml version=\"1.0\" encoding=\"%s\"?><r><p>é€</p><p>éé</p></r>";
        assertThat(read(bench.file(
                        ".xml", document.formatted("windows-1252").getBytes(Charset.forName("windows-1252")))))
                .containsExactly("<p>é€</p>", "<p>éé</p>");
        assertThatIOException()
                .isThrownBy(() -> read(bench.file(document.formatted("Shift_JIS"))))
                .withMessageContainingAll("Shift_JIS", "charset");
    }

    @Test
    void writesADocument() throws Exception {
        Path latin = bench.write(new XmlTest_LatinOutputFormat<>(), List.of(new Latin("<p>é</p>")));
        assertThat(Files.readString(latin, ISO_8859_1))
                .isEqualTo("<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<all>\n<p>é</p>\n</all>\n");
        assertThat(read(latin)).containsExactly("<p>é</p>");
        List<Wide> wide = List.of(new Wide("<p>書</p>"), new Wide("<p/>"));
        assertThat(bench.read(new XmlTest_WideInputFormat(), bench.write(new XmlTest_WideOutputFormat<>(), wide)))
                .isEqualTo(wide);
        Path empty = bench.newPath();
        XmlTest_PFiles.write(empty, List.of());
        assertThat(bench.read(new XmlTest_PInputFormat(), empty)).isEmpty();
        for (String bad : List.of("", "<q/>", "<p>", "<p/><p/>", " <p/>", "<p><!--</p>")) {
            assertThatIOException()
                    .isThrownBy(() -> XmlTest_PFiles.write(bench.newPath(), List.of(new P(bad))))
                    .withMessageContaining("<p> element");
        }
    }

    @Test
    void aFileThatIsCutOffFails() throws Exception {
        String whole = "<r><p>a</p> <!-- c --><p/></r>";
        for (int size = 1; size < whole.length(); size++) {
            Path file = bench.file(whole.substring(0, size));
            long cut = size / 2;
            assertThatIOException()
                    .isThrownBy(() -> bench.readCut(new XmlTest_PInputFormat(), file, cut))
                    .withMessageContaining("cut off");
        }
        assertThatIOException().isThrownBy(() -> read(bench.file("a,b\n"))).withMessageContaining("outside the root");
    }

    @Test
    void aLongElementIsABadRecord() throws Exception {
        Path file = bench.file("<r><p>" + "<p/>".repeat(9) + "</p><p/></r>");
        assertThat(bench.read(new XmlTest_BriefInputFormat(), file)).containsExactly(new Brief("<p/>"));
        assertThat(bench.takeRejected()).hasSize(1);
    }

    @Test
    void largeFilesAreCutExactly() throws Exception {
        List<P> records = new ArrayList<>();
        StringBuilder document = new StringBuilder("<r xmlns='d'>");
        while (document.length() < 6 << 20) {
            String rest = " a='>'>" + decoy() + "<p>" + decoy() + "</p>" + "<p>x</p>".repeat(size()) + "</p>";
            records.add(new P("<p xmlns='d'" + rest));
            document.append(decoy()).append("<p").append(rest);
        }
        Path file = bench.file(document + decoy() + "</r>");
        long[] cuts = random.longs(30, 1, Files.size(file)).sorted().toArray();
        assertThat(bench.readCut(new XmlTest_PInputFormat(), file, cuts).equals(records))
                .isTrue();
    }

    private int size() {
        return random.nextInt(random.nextInt(20) == 0 ? 15_000 : 5);
    }

    private String decoy() {
        String tags = List.of("<p>x</p>", "<p>", "</p>", "<![CDATA[<p/>", "<?x <p/>")
                .get(random.nextInt(5))
                .repeat(size());
        return List.of("<!--" + tags + "-->", "<![CDATA[<!--" + tags + "]]>", "<?x " + tags + "?>", "\n")
                .get(random.nextInt(4));
    }

    @Test
    void aSearchDoesNotGoBackToTheStart() throws Exception {
        Path file = bench.file("<r>" + ("<p>" + "x".repeat(993) + "</p>").repeat(12_000) + "</r>");
        long before = LocalJobs.bytesRead();
        assertThat(bench.readPiece(new XmlTest_PInputFormat(), file, 11_000_000, 10_000))
                .hasSize(10);
        assertThat(LocalJobs.bytesRead() - before).isLessThan(3 << 20);
    }

    @Test
    void namespacesThatChangeFarIntoAFileAreNeverGuessed() throws Exception {
        String group = "<g xmlns='%s'>" + "<p/>".repeat(300_000) + "</g>";
        Path file = bench.file("<r>" + group.formatted("a") + group.formatted("b") + "</r>");
        assertThatIOException()
                .isThrownBy(() -> bench.readCut(new XmlTest_PInputFormat(), file, 2_000_000))
                .withMessageContaining("mode = NEVER");
    }

    @Test
    void publicSamples() throws Exception {
        assertThat(sample(new XmlTest_BookInputFormat(), "books")).hasSize(12);
        assertThat(sample(new XmlTest_BookInputFormat(), "books-namespaces"))
                .hasSize(3)
                .allMatch(book -> book.xml().startsWith("<book xmlns:abc=\"abc\" xmlns:def=\"def\" "));
        assertThat(sample(new XmlTest_KanjiInputFormat(), "books-unicode-in-tag-name"))
                .hasSize(3);
        assertThat(sample(new XmlTest_RowInputFormat(), "cars-iso-8859-1")).hasSize(3);
        assertThat(sample(new XmlTest_RowInputFormat(), "cars-no-indentation")).hasSize(3);
        assertThat(sample(new XmlTest_RowInputFormat(), "self-closing-tag")).hasSize(1);
        assertThat(sample(new XmlTest_NestedInputFormat(), "nested-element-with-name-of-parent"))
                .hasSize(2);
        assertThat(sample(new XmlTest_NoteInputFormat(), "attributesStartWithNewLineCR"))
                .hasSize(1);
        assertThat(sample(new XmlTest_TopicInputFormat(), "topics-namespaces")).hasSize(1);
    }

    private <V> List<V> sample(InputFormat<?, V> format, String name) throws Exception {
        Path file = PublicData.path("xml/" + name + ".xml");
        List<V> whole = bench.read(format, file);
        assertThat(bench.readCut(
                        format,
                        file,
                        random.longs(20, 1, Files.size(file)).sorted().toArray()))
                .isEqualTo(whole);
        return whole;
    }

    @Test
    void aNameThatDiffersOnlyInItsPrefixOrCaseIsNoEmptyFile() {
        for (String name : List.of("m:book", "Book")) {
            assertThatThrownBy(
                            () -> bench.read(new XmlTest_BookInputFormat(), bench.file("<all><" + name + "/></all>")))
                    .hasMessageContaining("has <" + name + ">");
        }
    }

    @Test
    void aPayloadThatNoParserReadsIsNotWritten() {
        for (String xml : List.of("<book>a & b</book>", "<book><a></b></book>")) {
            assertThatThrownBy(() -> bench.write(new XmlTest_BookOutputFormat<>(), List.of(new Book(xml))))
                    .hasMessageContaining("not well-formed");
        }
    }
}
