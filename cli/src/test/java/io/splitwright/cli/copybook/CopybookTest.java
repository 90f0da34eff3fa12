package io.splitwright.cli.copybook;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.cli.Run;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CopybookTest {
    private static final Charset EBCDIC = Charset.forName("IBM037");
    private static final String TAILED =
            "01 R. 05 N PIC 9. 05 T PIC XX OCCURS 0 TO 3 DEPENDING ON N. 05 TAIL PIC X(3).";
    private static final String ORDER = """
            01 ORDER.
               05 KIND PIC X.
                  88 IS-HEAD VALUE 'H' 'h'.
               05 HEAD.
                  10 DAY PIC 9(4).
               05 LINE REDEFINES HEAD.
                  10 QTY PIC S9(3) COMP-3.
            """;

    @TempDir
    Path folder;

    @Test
    void theManualsExample() throws IOException {
        Path book = Files.writeString(folder.resolve("payment.cpy"), """
                       01  PAYMENT.
                           05  KIND            PIC X.
                           05  CARD.
                               10  CARD-NO     PIC X(16).
                               10  AMOUNT      PIC S9(7)V99 COMP-3.
                           05  CASH REDEFINES CARD.
                               10  TILL        PIC 9(4) COMP.
                """);
        Path data = data("001A0000 'C4000123412341234' 000001250C 00070000 'T' 0007 00070000 'T' 0008");
        assertThat(Inferred.run(book, data, "--charset", "IBM1047").out()).endsWith("""
                /** The records of payment.cpy. */
                // It fits 3 records of data, as with --framing rdw.
                @FramedInput(lengthPrefix = 4, lengthSize = 2, lengthAdjustment = -4)
                public record Row(
                        @Content Payment payment) {

                    @BinaryInput(charset = "IBM1047", filler = 0x40)
                    public record Payment(
                            @Width(1) String kind,
                            // The tags in KIND follow from the lengths of the sample's records.
                            @TagFrom(value = "kind", padded = false) ByKind byKind) {}

                    public sealed interface ByKind {}

                    @When("C")
                    public record Card(
                            @Width(16) String cardNo,
                            @Width(5) @Packed @ImpliedDecimals(2) BigDecimal amount) implements ByKind {}

                    @When("T")
                    public record Cash(
                            @Width(2) @Unsigned int till) implements ByKind {}
                }
                """);
    }

    @Test
    void everyUsageAndSignIsReadAndWrittenBack() throws IOException {
        Path data = data("'ab ' '  x' 'J2' '12-' '12' 012D 0123 FFFE FFFFFFFF 010000 0102 41100000 00e90020 "
                + "'$1,234.50CR' '-  12' '**7,50' '24/03' 'C' 4040 12345F");
        Inferred record = Inferred.of(book("""
                01 ALL-KINDS.
                   05 TEXT PIC A(3).
                   05 RIGHT-TEXT PIC XXX JUSTIFIED RIGHT.
                   05 SIGNS SIGN IS LEADING.
                      10 LEAD PIC S99.
                      10 APART PIC S9V9 SIGN TRAILING SEPARATE CHARACTER.
                      10 NO-SIGN PIC 99.
                   05 PACKS USAGE IS PACKED-DECIMAL.
                      10 CLASS PIC S99.
                      10 BARE PIC 9(4) COMP-6.
                   05 HALF PIC S9(4) COMPUTATIONAL.
                   05 FULL PIC 9(9) COMP-5.
                   05 FEWEST PIC 9(7) COMP-X.
                   05 BYTES PIC XX COMP-X.
                   05 REAL COMP-1.
                   05 WIDE PIC N(2).
                   05 MONEY PIC $$,$$9.99CR.
                   05 SPREAD PIC -ZZZ9.
                   05 EURO PIC **9,99.
                   05 COMP-MONTH PIC 99/99.
                   05 2ND PIC X VALUE IS 'A. B'.
                   05 FILLER PIC XX.
                   05 TINY PIC PP9(5) COMP-3.
                66 OTHER RENAMES TEXT THRU RIGHT-TEXT.
                """));
        assertThat(record.read(data))
                .containsExactly(
                        "{text:ab,rightText:x,signs:{lead:-12,apart:-1.2,noSign:12},packs:{classField:-12,bare:123},half:-2,"
                                + "full:4294967295,fewest:65536,bytes:258,real:1.0,wide:\u00e9,money:-1234.50,spread:-12,euro:7.50,compMonth:24/03,"
                                + "field2Nd:C,tiny:0.0012345}");
        record.copy(data, folder.resolve("copy"));
        assertThat(folder.resolve("copy")).hasSameBinaryContentAs(data);
    }

    @Test
    void synchronizedFieldsHaveSlackBytes() throws IOException {
        Inferred record = Inferred.of(book("""
                01 R.
                   05 A PIC X.
                   05 T OCCURS 2 INDEXED BY I J.
                      10 N PIC S9(9) COMP SYNC.
                      10 B PIC X.
                   05 C PIC X.
                   05 D PIC S9(4) COMP SYNCHRONIZED.
                """));
        assertThat(record.read(data("'a' 000000 00000001 'b' 000000 00000002 'c' 000000 'd' 00 0003")))
                .containsExactly("{a:a,t:[{n:1,b:b},{n:2,b:c}],c:d,d:3}");
    }

    @Test
    void aCountMayLieAnywhereBeforeItsTable() throws IOException {
        Path book = book("""
                01 R.
                   05 COUNTS.
                      10 N-X PIC X.
                      10 N REDEFINES N-X PIC 9.
                      10 M PIC S9(4) COMP.
                   05 OUTER OCCURS 0 TO 2 TIMES DEPENDING ON N OF COUNTS.
                      10 M PIC X.
                      10 INNER PIC X OCCURS 1 TO 3 DEPENDING ON M IN COUNTS.
                   05 FILLER PIC X OCCURS 2 DEPENDING N.
                   05 LAST PIC X.
                """);
        Path compact = data("'2' 0002 'ab' 'c' 'de' 'f' '--' 'z' '0' 0001 'y'");
        assertThat(Inferred.of(book, compact).read(compact))
                .containsExactly(
                        "{n:2,m:2,outer:[{m2:a,inner:[b,c]},{m2:d,inner:[e,f]}],filler:[YA==,YA==],last:z}",
                        "{n:0,m:1,outer:[],filler:[],last:y}");
        assertThat(Inferred.of(book).read(data("'1' 0002 'abc.' '....' '--' 'z'")))
                .containsExactly("{n:1,m:2,outer:[{m2:a,inner:[b,c]}],last:z}");
    }

    @Test
    void aFieldMayFollowTheLastUsedElementInRecordsOfOneLength() throws IOException {
        Path book = book(TAILED);
        Path data = data("'1aaEND    ' '3aabbccEND' '0END      '");
        Inferred record = Inferred.of(book, data);
        assertThat(record.source()).contains("It fits 3 records", "--sliding.", "recordSize = 10");
        assertThat(record.read(data))
                .containsExactly("{n:1,t:[aa],tail:END}", "{n:3,t:[aa,bb,cc],tail:END}", "{n:0,t:[],tail:END}");
        record.copy(data, folder.resolve("copy"));
        assertThat(folder.resolve("copy")).hasSameBinaryContentAs(data);
        assertThatThrownBy(() -> record.read(data("'4aabbccEND' '0END      '")))
                .hasMessageContaining("take 12 bytes, but recordSize is 10");

        Path framed = data("000E0000 '1aaEND    ' 000E0000 '0END      '");
        assertThat(Inferred.of(book, framed).read(framed))
                .containsExactly("{r:{n:1,t:[aa],tail:END}}", "{r:{n:0,t:[],tail:END}}");
    }

    @Test
    void theSourceSaysWhereTheRoomOfATableIsInDoubt() throws IOException {
        Path book = book(TAILED);
        assertThat(Inferred.run(book, data("'1aa    END'")).out())
                .contains("It fits", "value = 3")
                .doesNotContain("--sliding");
        assertThat(Inferred.run(book).out()).contains("Nothing shows");
        assertThat(Inferred.run(book, data("'3aabbccEND'")).out()).contains("Nothing shows");
        assertThat(Inferred.run(book, "--sliding").out()).contains("recordSize = 10");
        for (Run run : List.of(
                Inferred.run(book, data("'1aaxxyyEND'")),
                Inferred.run(book, data("'1aaEND    '"), "--padded"),
                Inferred.run(book, data("'1aa    END'"), "--sliding"))) {
            assertThat(run.out()).contains("It reads 1 record").doesNotContain("It fits");
            assertThat(run.err()).contains("no padding");
        }
        assertRefused("--padded", "--sliding", book, "--padded", "--sliding");
    }

    @Test
    void tagsChooseAmongViews() throws IOException {
        Inferred record = Inferred.of(book(ORDER), "--tag", "KIND:IS-HEAD=HEAD,*=line");
        assertThat(record.read(data("'h0315' 'L' 012D 4040")))
                .containsExactly(
                        "{kind:h,byKind:{head:{day:315},line:null}}", "{kind:L,byKind:{head:null,line:{qty:-12}}}");
    }

    @Test
    void aTagMayChooseWithinAViewOrATable() throws IOException {
        Inferred record = Inferred.of(book("""
                01 R.
                   05 KEYS.
                      10 KIND PIC 9.
                      10 UNIT PIC X.
                   05 RAW PIC X(4).
                   05 ITEMS REDEFINES RAW.
                      10 ITEM OCCURS 2.
                         15 CODE PIC XX.
                         15 SIZE REDEFINES CODE PIC S9(4) COMP.
                """), "--tag", "KIND:01=ITEMS", "--tag", "UNIT:C=CODE,S=SIZE");
        Path data = data("'1Cabcd' '1S' 0001 0002");
        assertThat(record.read(data))
                .containsExactly(
                        "{kind:1,unit:C,raw:{items:{item:[{byUnit:{code:{code:ab},size:null}},{byUnit:{code:{code:cd},size:null}}]}}}",
                        "{kind:1,unit:S,raw:{items:{item:[{byUnit:{code:null,size:{size:1}}},{byUnit:{code:null,size:{size:2}}}]}}}");
        record.copy(data, folder.resolve("copy"));
        assertThat(folder.resolve("copy")).hasSameBinaryContentAs(data);
    }

    @Test
    void withoutTagsNoViewLosesItsBytes() throws IOException {
        Path data = data("'H0315' 'L' 012D 4040");
        Inferred record = Inferred.of(book(ORDER), data);
        assertThat(record.read(data)).hasSize(2).first().isEqualTo("{kind:H,head:{day:0315}}");
        assertThat(record.source()).contains("--view LINE", "IS-HEAD 'H' 'h'");
        assertThat(record.notes()).contains("no numbers in DAY");
    }

    @Test
    void dataShowTheirFramingAndTheirTags() throws IOException {
        String head = "00090000 'H0315'";
        String line = "00070000 'L' 012D";
        Path book = book(ORDER);
        Path blocked = data("001B0000" + head + line + line);
        assertThat(Inferred.of(book, blocked).read(blocked))
                .hasSize(3)
                .last()
                .asString()
                .contains("qty:-12");
        assertThat(Inferred.run(book, data(head + line + line)).out()).contains("--framing rdw.", "@When(\"L\")");
        assertThat(Inferred.run(book, data("00130000" + head + "00060100 'H0' 00120000 00070200 '315'" + line))
                        .out())
                .contains("spanned = true");
    }

    @Test
    void linesOfSeveralRecordsWithTheirOwnValues() throws IOException {
        Path data = Files.writeString(
                folder.resolve("lines.txt"), "title\r\nHD K\u00f6ln\r\nD 0012p-001250  1.50\r\nD 00120\r\n");
        Inferred record = Inferred.of(book("""
                01 HEADER.
                   05 FILLER PIC XX VALUE 'HD'.
                   05 CITY PIC X(8).
                01 DETAIL.
                   05 KIND PIC XX.
                      88 IS-DETAIL VALUE 'D'.
                   05 FOCUS PIC S9(5).
                   05 MINUS PIC S9(5)V99.
                   05 WRITTEN PIC 9(4)V99.
                """), data, "--file-header", 1);
        assertThat(record.source()).contains("@FixedWidthInput");
        assertThat(record.read(data))
                .containsExactly(
                        "{header:{city: K\u00f6ln},detail:null}",
                        "{header:null,detail:{kind:D,focus:-120,minus:-12.50,written:1.50}}",
                        "{header:null,detail:{kind:D,focus:120,minus:null,written:null}}");
    }

    @Test
    void moreFieldsThanJavaAllowsLieInParts() throws IOException {
        String fields =
                IntStream.range(0, 300).mapToObj(i -> "05 F" + i + " PIC X.\n").collect(Collectors.joining());
        Inferred record =
                Inferred.of(book("05 N PIC 9.\n" + fields + "05 STRING.\n10 T PIC X OCCURS 2 DEPENDING ON N.\n"));
        assertThat(record.read(data("'1" + "a".repeat(299) + "zt.'")).get(0)).contains("f0:a", "f299:z", "t:[t]");
    }

    @Test
    void aCopybookMayBeSavedInManyWays() throws IOException {
        String expected = code(book("01 R. 05 LONG-NAME PIC X(3). 05 N PIC S9(3) COMP-3 OCCURS 2."));
        List<String> cards = List.of(
                "000100* 05 OLD PIC X.",
                "000200 01  R.",
                "000300     05  LONG-",
                "000400-        NAME PIC X(3) VALUE 'a",
                "000500-        'b'.",
                "000600     EJECT",
                "CHG01      05  N PIC S9(3)",
                "000800/",
                "000900     COMP-3 OCCURS 2.");
        String deck =
                cards.stream().map(card -> "%-72sBOOK0001".formatted(card)).collect(Collectors.joining("\r\n"));
        Files.writeString(folder.resolve("PART.cpy"), "05 :P:-NAME PIC X(3).");
        for (byte[] saved : List.of(
                deck.getBytes(UTF_8),
                deck.replace("\r\n", "").getBytes(EBCDIC),
                deck.getBytes(UTF_16),
                ("\ufeff01 r. *> 05 x pic x.\n\t05 long_name picture is x (3).\n78 two value 2.\n" + " ".repeat(50)
                                + "05 n pic s9(3), usage comp-3; occurs two times\u001a")
                        .getBytes(UTF_8),
                """
                IDENTIFICATION DIVISION. PROGRAM-ID. P.
                DATA DIVISION.
                FILE SECTION.
                FD F RECORDING MODE F.
                01 R.
                   EXEC SQL DECLARE T TABLE (A CHAR(3)) END-EXEC.
                   COPY PART REPLACING ==:P:== BY ==LONG==.
                   05 N PIC S9(3) COMP-3 OCCURS 2.
                77 ALONE PIC X.
                PROCEDURE DIVISION.
                   STOP RUN.
                """.getBytes(UTF_8))) {
            assertThat(code(Files.write(folder.resolve("book.txt"), saved))).isEqualTo(expected);
        }
    }

    @Test
    void aNewJobTakesTheSameOptions() throws IOException {
        Run run = Run.of(
                "new",
                "job",
                folder.resolve("job"),
                "--from",
                book(ORDER),
                "--framing",
                "rdw",
                "--padded",
                "--floats",
                "ieee",
                "--tag",
                "KIND:X'C8'=HEAD");
        assertThat(run.exit()).as(run.err()).isZero();
        try (Stream<Path> files = Files.walk(folder.resolve("job"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".java")))
                    .anySatisfy(file -> assertThat(file).content().contains("lengthPrefix = 4", "@When(\"H\")"));
        }
    }

    @Test
    void aMistakeGetsOneLine() throws IOException {
        assertRefused("book.cpy:2: ", "period", book("05 A PIC X\n05 B PIC X."));
        assertRefused("book.cpy:2: ", "period", book("05 A PIC X VALUE 'a'\n05 B PIC X."));
        assertRefused("book.cpy:1: A", "PIC X(10)", book("05 A."));
        assertRefused("book.cpy:1: A", "Q(3)", book("05 A PIC Q(3)."));
        assertRefused("book.cpy:1: A", "COMP-3", book("05 A PIC X COMP-3."));
        assertRefused("book.cpy:1: B", "redefines C", book("05 A PIC X. 05 B REDEFINES C PIC X."));
        assertRefused("book.cpy:1: A", "1 GiB", book("05 A PIC X(9999) OCCURS 999999."));
        assertRefused("COPY BOOK", "beside", book("COPY BOOK."));
        assertRefused("book.cpy", "no record", book(""));
        assertRefused("FILLER", "Name one", book("05 FILLER PIC X."));
        assertRefused("TAIL", "HEAD, LINE", book(ORDER), "--view", "TAIL");
        assertRefused("KIND", "cannot hold the tag HH", book(ORDER), "--tag", "KIND:HH=HEAD");
        assertRefused("--tag KIND", "form", book(ORDER), "--tag", "KIND");
        assertRefused("no framing u", "rdw", book(ORDER), "--framing", "u");
        assertRefused("5 bytes", "2 bytes left over", book(ORDER), data("'H0315H0'"));
        assertRefused("option for a copybook", "*.cpy", data("'a,b'"), "--padded");
        assertRefused("neither", "--charset", book(ORDER), data("48303331e9"));
    }

    private static void assertRefused(String subject, String advice, Object... arguments) {
        Run run = Inferred.run(arguments);
        assertThat(run.exit()).as(run.err()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(subject, advice);
    }

    private static String code(Path book) {
        Run run = Inferred.run(book);
        assertThat(run.err()).isEmpty();
        return run.out().replaceAll("/\\*\\*.*", "");
    }

    private Path book(String text) throws IOException {
        return Files.writeString(folder.resolve("book.cpy"), text);
    }

    /** Hexadecimal digits, and EBCDIC text in single quotes. */
    private Path data(String spelled) throws IOException {
        String[] parts = spelled.split("'", -1);
        String hex = IntStream.range(0, parts.length)
                .mapToObj(i ->
                        i % 2 == 0 ? parts[i].replace(" ", "") : HexFormat.of().formatHex(parts[i].getBytes(EBCDIC)))
                .collect(Collectors.joining());
        return Files.write(
                Files.createTempFile(folder, "data", ".dat"), HexFormat.of().parseHex(hex));
    }
}
