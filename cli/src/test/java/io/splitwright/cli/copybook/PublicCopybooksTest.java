package io.splitwright.cli.copybook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Compares what each of Cobrix's copybooks reads with Cobrix's own output. That decodes every view of every record,
 * trims both ends of a string and blanks its control characters.
 */
class PublicCopybooksTest {
    private static final Pattern PAIR = Pattern.compile("\"(\\w+)\" ?: ?(\"(?:[^\"\\\\]|\\\\.)*+\"|[-\\w.+]+)");
    private static final String SEGMENTS = "SEGMENT-ID:C=STATIC-DETAILS,P=CONTACTS";

    /** Sets with the same layout are compiled once. */
    private final Map<String, Inferred> compiled = new HashMap<>();

    @Test
    void recordsOfOneLengthNeedNoOption() throws IOException {
        assertAgrees(
                "test1_copybook.cob", "test1_data", 10, "test1_expected/test1.txt", "accounttypex", "companyidstr");
        assertAgrees("test3_copybook.cob", "test3_data", 1000, "test3_expected/test3.txt");
        assertAgrees("test8_copybook.cob", "test8_data", 1000, "test8_expected/test8_printable.txt");
        assertAgrees("test9_copybook.cob", "test9_data", 1000, "test9_expected/test9_cp037.txt");
        assertAgreesSorted("test7_fillers.cob", "test7_data", 1000, "test7_expected/test7.txt", "amount");
    }

    @Test
    void dataSettleWhatACopybookCannotSay() throws IOException {
        assertAgrees("test6_copybook.cob DATA", "test6_data", 100, "test6_expected/test6.txt");
        assertAgrees(
                "test10_copybook.cob DATA", "test10_data", 1, "test10_expected/test10.txt", "accountnont", "nament");
        assertAgrees("test21_copybook.cob DATA", "test21_data", 5, "test21_expected/test21.txt");
        assertAgrees("test17_hierarchical.cob DATA", "test17", 951, "test17_expected/test17a.txt");
        assertAgrees("test5_copybook.cob DATA", "test5_data", 1000, "test5_expected/test5.txt", "taxpayernum");
        assertAgrees("test5_copybook.cob DATA", "test5b_data", 1000, "test5_expected/test5b.txt", "taxpayernum");
        assertAgrees("test5d_copybook.cob DATA", "test5b_data", 1000, "test5_expected/test5d.txt", "taxpayernum");
        assertAgrees("test14_copybook.cob DATA", "test14_data", 100, "test14_expected/test14.txt", "taxpayernum");
    }

    @Test
    void lettersAmongNumbersAreAbsent() throws IOException {
        List<List<String>> ours = read("test19_display_num.cob DATA", "test19_display_num", 7);
        List<List<String>> theirs = expected("test19_display_num_expected/test19.txt");
        // Cobrix makes 0.00 of a blank decimal.
        assertThat(theirs.get(5).remove("wsamountfraction=0")).isTrue();
        compare(ours, theirs);
    }

    @Test
    void optionsSayTheRest() throws IOException {
        assertAgrees(
                "test4_copybook.cob --charset US-ASCII --framing rdw-le-net --tag " + SEGMENTS
                        + " --tag TAXPAYER-TYPE:A=TAXPAYER-STR,N=TAXPAYER-NUM",
                "test4_data",
                1000,
                "test4_expected/test4.txt");
        assertAgrees(
                "test11_copybook.cob DATA --framing F00ll",
                "test11_data",
                1000,
                "test11_expected/test11.txt",
                "taxpayernum");
        assertAgreesSorted(
                "test13a_file_header_footer.cob --file-header 10 --file-trailer 12",
                "test13a_data",
                50,
                "test13_expected/test13a.txt",
                "companyid",
                "amount");
        String counts = "test25_copybook.cob DATA --count DETAIL1:A=0,B=1 --count DETAIL2:A=1,B=2";
        assertAgrees(counts, "test25_data/data.dat", 2, "test25_expected/test25.txt");
        assertAgrees(counts, "test25_data/data2.dat", 2, "test25_expected/test25.txt");
    }

    @Test
    void withoutTagsTheFirstViewIsRead() throws IOException {
        assertAgrees(
                "test5_copybook.cob --framing rdw-le-net",
                "test5_data",
                1000,
                "test5_expected/test5.txt",
                "contactperson",
                "phonenumber",
                "taxpayernum");
        assertThat(read("test4_copybook.cob --framing rdw-le-net --charset US-ASCII", "test4_data", 1000)
                        .get(0))
                .contains("taxpayerstr=92714306");
        assertThat(read("test17_hierarchical.cob --framing rdw-le-net", "test17", 951)
                        .get(0))
                .contains("taxpayer=777676251");
    }

    @Test
    void eachViewOfOneRecord() throws IOException {
        List<String> both = expected("test12_expected/test12.txt").get(0);
        for (String first : List.of("test12_copybook.cob", "test12_copybook_a.cob")) {
            assertThat(read(first + " DATA", "test12_data", 1)).containsExactly(both.subList(0, 6));
        }
        for (String second : List.of("test12_copybook.cob --view RECORD-B", "test12_copybook_b.cob")) {
            assertThat(read(second + " DATA", "test12_data", 1)).containsExactly(both.subList(6, 8));
        }
    }

    private void assertAgrees(String command, String data, int count, String expected, String... unread)
            throws IOException {
        compare(read(command, data, count), expected(expected), unread);
    }

    private void assertAgreesSorted(String command, String data, int count, String expected, String... keys)
            throws IOException {
        Comparator<List<String>> order = Stream.of(keys)
                .map(key -> Comparator.comparing((List<String> row) -> new BigDecimal(row.stream()
                        .filter(pair -> pair.startsWith(key + "="))
                        .findFirst()
                        .orElseThrow()
                        .replaceAll(".*=", ""))))
                .reduce(Comparator::thenComparing)
                .orElseThrow();
        compare(read(command, data, count).stream().sorted(order).toList(), expected(expected));
    }

    /** Each record is held to the fields of its own views, and only the {@code unread} ones are in none. */
    private static void compare(List<List<String>> ours, List<List<String>> theirs, String... unread) {
        Set<String> neverRead = new TreeSet<>();
        theirs.forEach(row -> neverRead.addAll(names(row)));
        assertThat(theirs).isNotEmpty().hasSizeLessThanOrEqualTo(ours.size());
        for (int i = 0; i < theirs.size(); i++) {
            Set<String> own = names(ours.get(i));
            neverRead.removeAll(own);
            assertThat(ours.get(i).stream().filter(pair -> !pair.endsWith("=")))
                    .as("record %d", i)
                    .isNotEmpty()
                    .containsExactlyElementsOf(theirs.get(i).stream()
                            .filter(pair -> !pair.endsWith("=") && own.contains(pair.replaceAll("=.*", "")))
                            .toList());
        }
        assertThat(neverRead).isSubsetOf(unread);
    }

    private static Set<String> names(List<String> pairs) {
        return pairs.stream().map(pair -> pair.replaceAll("=.*", "")).collect(Collectors.toSet());
    }

    private List<List<String>> read(String command, String data, int count) throws IOException {
        Object[] arguments = Stream.of(command.split(" "))
                .map(word -> word.endsWith(".cob") ? path(word) : word.equals("DATA") ? path(data) : word)
                .toArray();
        String code = Inferred.run(arguments).out().replaceAll("(?m)^ */[/*].*\n", "");
        if (!compiled.containsKey(code)) {
            compiled.put(code, Inferred.of(arguments));
        }
        List<String> lines = compiled.get(code).json(path(data));
        assertThat(lines).hasSize(count);
        return lines.stream().map(PublicCopybooksTest::pairs).toList();
    }

    private static List<List<String>> expected(String name) throws IOException {
        return Stream.of(Files.readString(path(name)).split("\n(?=\\{)|\n\\}, \\{"))
                .map(PublicCopybooksTest::pairs)
                .toList();
    }

    private static List<String> pairs(String json) {
        List<String> pairs = new ArrayList<>();
        PAIR.matcher(json)
                .results()
                .filter(pair -> !pair.group(1).matches("File_Id|Record_Id|Record_Byte_Length|Seg_Id\\d"))
                .forEach(pair -> {
                    String value = pair.group(2);
                    pairs.add(pair.group(1).replace("_", "").toLowerCase(Locale.ROOT) + "="
                            + (value.equals("null")
                                    ? ""
                                    : !value.startsWith("\"")
                                            ? new BigDecimal(value)
                                                    .stripTrailingZeros()
                                                    .toPlainString()
                                            : value.replaceAll("^\"|\"$", "")
                                                    .replaceAll(
                                                            "\\\\u00[0189]\\p{XDigit}|\\\\u007[fF]|\\\\[btnfr]|\\p{Cc}",
                                                            " ")
                                                    .replace("\\u00a0", "\u00a0")
                                                    .replace("\\u00ad", "\u00ad")
                                                    .trim()));
                });
        // Cobrix gives the view that the type rules out too.
        pairs.removeIf(
                pairs.contains("taxpayertype=N")
                        ? pair -> pair.startsWith("taxpayerstr=")
                        : pair -> pair.startsWith("taxpayernum="));
        return pairs;
    }

    private static Path path(String name) {
        String folder = System.getProperty("splitwright.testData", "");
        assumeTrue(!folder.isEmpty(), "needs -Dsplitwright.testData");
        return Path.of(folder, "mainframe", name);
    }
}
