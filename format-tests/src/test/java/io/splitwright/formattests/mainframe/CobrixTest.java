package io.splitwright.formattests.mainframe;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.splitwright.formattests.support.PublicData;
import io.splitwright.runtime.FileOption;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.testkit.SplitChecker;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Compares each of Cobrix's public sets with Cobrix's own output, field by field. Cobrix trims both ends of a string
 * and blanks its control characters, so both sides are compared so. It also decodes every REDEFINES of every record,
 * where a declaration chooses one.
 */
class CobrixTest {
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
    private static final Pattern GENERATED = Pattern.compile("File_Id|Record_Id|Record_Byte_Length|Seg_Id\\d");

    @Test
    void fixedRecords() throws Exception {
        List<JsonNode> clients = expected("test1_expected/test1.txt");
        clients.forEach(row -> without(row, "COMPANY_ID_STR", "ACCOUNT_TYPE_X"));
        assertSame(read(Sets_ClientFiles.FORMAT, "test1_data"), clients);
        assertSame(read(Sets_TransactionFiles.FORMAT, "test3_data"), expected("test3_expected/test3.txt"));
        assertSame(read(Sets_TransactionFiles.FORMAT, "test8_data"), expected("test8_expected/test8_printable.txt"));
        assertSame(
                read(Sets_TransactionFiles.FORMAT, "test8_data"), expected("test8_expected/test8_non_printable.txt"));
        assertSame(read(Sets_TransactionFiles.FORMAT, "test9_data"), expected("test9_expected/test9_cp037.txt"));
    }

    @Test
    void everyKindOfNumber() throws Exception {
        assertSame(read(AllTypesFiles.FORMAT, "test6_data"), expected("test6_expected/test6.txt"));
    }

    @Test
    void fillers() throws Exception {
        List<Sets.Fillers> records = read(Sets_FillersFiles.FORMAT, "test7_data");
        assertSame(
                records.stream()
                        .sorted(Comparator.comparing(Sets.Fillers::amount))
                        .toList(),
                expected("test7_expected/test7.txt"));
    }

    @Test
    void aHeaderAndATrailer() throws Exception {
        List<Sets.Transaction> records = read(Sets_EnclosedFiles.FORMAT, "test13a_data").stream()
                .map(Sets.Enclosed::transaction)
                .sorted(Comparator.comparing(Sets.Transaction::companyId).thenComparing(Sets.Transaction::amount))
                .toList();
        assertSame(records, expected("test13_expected/test13a.txt"));
        assertThat(records).hasSize(50);
    }

    @Test
    void companiesAndContacts() throws Exception {
        assertSame(read(Sets_AsciiFiles.FORMAT, "test4_data"), segments("test4_expected/test4.txt"));
        for (String name : List.of("test5", "test5a", "test5c")) {
            assertSame(read(Sets_LittleFiles.FORMAT, "test5_data"), segments("test5_expected/" + name + ".txt"));
        }
        assertSame(read(Sets_BigFiles.FORMAT, "test5b_data"), segments("test5_expected/test5b.txt"));
        assertSame(read(Sets_MeasuredFiles.FORMAT, "test5b_data"), segments("test5_expected/test5d.txt"));
        assertSame(read(Sets_AdjustedFiles.FORMAT, "test14_data"), segments("test14_expected/test14.txt"));
        assertSame(
                read(Sets_FlaggedFiles.FORMAT, "test11_data").stream()
                        .filter(Sets.Flagged.Valid.class::isInstance)
                        .toList(),
                segments("test11_expected/test11.txt"));
    }

    @Test
    void aHierarchy() throws Exception {
        assertSame(read(Sets_HierarchyFiles.FORMAT, "test17"), expected("test17_expected/test17a.txt"));
        SplitChecker.of(new Sets_HierarchyInputFormat())
                .maxCuts(10)
                .check(PublicData.path("mainframe/test17/HIERARCHICAL.DATA.RDW.dat"))
                .assertExact();
    }

    @Test
    void twoViewsOfOneRecordAreTwoDeclarations() throws Exception {
        JsonNode groups = expected("test10_expected/test10.txt").get(0).get("RECORD");
        assertThat(read(Sets_WholeFiles.FORMAT, "test10_data"))
                .containsExactly(new Sets.Whole(
                        groups.get("NAME_NT").asText(),
                        groups.get("ACCOUNT_NO_NT").asText()));
        assertSame(read(Sets_InitialFiles.FORMAT, "test10_data"), List.of(without(groups, "NAME_NT", "ACCOUNT_NO_NT")));
        JsonNode merged = expected("test12_expected/test12.txt").get(0);
        assertSame(read(Sets_PartsFiles.FORMAT, "test12_data"), List.of(merged.get("RECORD_A")));
        assertSame(read(Sets_WholeFiles.FORMAT, "test12_data"), List.of(merged.get("RECORD_B")));
    }

    @Test
    void aBlankNumberIsAbsentAndLettersInOneAreBad() throws Exception {
        List<JsonNode> rows = expected("test19_display_num_expected/test19.txt");
        // Cobrix gives 0.00 for a blank decimal, and null for the letters in the last record's numbers.
        without(rows.get(5), "WS_AMOUNT_FRACTION");
        List<Object> bad = new ArrayList<>();
        assertSame(
                read(Sets_DisplayFiles.FORMAT, "test19_display_num", FileOption.onBadRecord(bad::add)),
                rows.subList(0, 6));
        assertThat(bad).hasSize(1);
    }

    @Test
    void tablesOfVaryingSize() throws Exception {
        assertSame(read(Sets_OccursFiles.FORMAT, "test21_data"), expected("test21_expected/test21.txt"));
        assertSame(read(Sets_MappedFiles.FORMAT, "test25_data/data.dat"), expected("test25_expected/test25.txt"));
        assertSame(read(Sets_RoomyFiles.FORMAT, "test25_data/data2.dat"), expected("test25_expected/test25.txt"));
    }

    private static <T> List<T> read(RecordFormat<T> format, String name, FileOption... options) throws IOException {
        try (Stream<T> records = format.read(PublicData.path("mainframe/" + name), options)) {
            return records.toList();
        }
    }

    private static List<JsonNode> expected(String name) throws IOException {
        return JSON.readerFor(JsonNode.class)
                .<JsonNode>readValues(Files.readString(PublicData.path("mainframe/" + name)))
                .readAll();
    }

    /** Without the views that each record's own tags rule out. */
    private static List<JsonNode> segments(String name) throws IOException {
        List<JsonNode> rows = expected(name);
        for (JsonNode row : rows) {
            without(row, row.get("SEGMENT_ID").asText().equals("C") ? "CONTACTS" : "STATIC_DETAILS");
            without(row, row.findPath("TAXPAYER_TYPE").asText().equals("A") ? "TAXPAYER_NUM" : "TAXPAYER_STR");
        }
        return rows;
    }

    private static JsonNode without(JsonNode row, String... names) {
        Stream.of(names).forEach(name -> row.findParents(name).forEach(parent -> ((ObjectNode) parent).remove(name)));
        return row;
    }

    /** Cobrix's output often has only the first records. */
    private static void assertSame(List<?> records, List<JsonNode> rows) throws Exception {
        assertThat(rows).isNotEmpty().hasSizeLessThanOrEqualTo(records.size());
        for (int i = 0; i < rows.size(); i++) {
            List<String> ours = new ArrayList<>();
            List<String> theirs = new ArrayList<>();
            flatten("", records.get(i), ours);
            flatten("", rows.get(i), theirs);
            assertThat(ours).as("record %d", i).isNotEmpty().containsExactlyElementsOf(theirs);
        }
    }

    private static void flatten(String name, Object value, List<String> fields) throws Exception {
        if (value instanceof ObjectNode object) {
            for (Iterator<String> names = object.fieldNames(); names.hasNext(); ) {
                String each = names.next();
                if (!GENERATED.matcher(each).matches()) {
                    flatten(each.replaceAll("_NP$|_", ""), object.get(each), fields);
                }
            }
        } else if (value instanceof JsonNode node && node.isValueNode()) {
            flatten(name, node.isNumber() ? node.decimalValue() : node.asText(), fields);
        } else if (value instanceof Optional<?> optional) {
            flatten(name, optional.stream().toList(), fields);
        } else if (value instanceof Iterable<?> elements) {
            for (Object element : elements) {
                flatten(name, element, fields);
            }
        } else if (value instanceof Record) {
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                if (!Set.of("parent", "company").contains(component.getName())) {
                    flatten(component.getName(), component.getAccessor().invoke(value), fields);
                }
            }
        } else {
            String text = value instanceof Number
                    ? new BigDecimal(value.toString()).stripTrailingZeros().toPlainString()
                    : value.toString().replaceAll("\\p{Cc}", " ").trim();
            if (!text.isEmpty()) {
                fields.add(name.toLowerCase(Locale.ROOT) + "=" + text);
            }
        }
    }
}
