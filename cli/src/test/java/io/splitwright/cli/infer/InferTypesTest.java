package io.splitwright.cli.infer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InferTypesTest extends Inferring {
    @Test
    void losesNothingOfNumbersOrLabels() throws IOException {
        Path sample = file("a.tsv", """
                zip\tbig\tdial\tcode\tage\tcost\tratio\tfine\tpop\tpaid\tsex
                02134\t123456789012345678901\t+4412345678\t1E5\t65+\t3\t1.5e-7\t0.1234567890123456789012\t1,200\tYes\tF
                90210\t2\t+4412345679\t2E3\t18\t4\tInf\t2.5\t950\tno\tF
                """);
        String source = infer(sample);

        assertThat(declaration(source))
                .endsWith("String zip, String big, String dial, String code, String age, BigDecimal cost, double ratio,"
                        + " BigDecimal fine, int pop, boolean paid, String sex");
        assertThat(rows(source, sample).get(0)).endsWith("fine=0.1234567890123456789012, pop=1200, paid=true, sex=F");
    }

    @Test
    void writesConvertersForCurrenciesAndPercentSigns() throws IOException {
        Path sample = file("a.tsv", "a\tb\tc\td\n$1,234.50\t12%\t($5.00)\t1.000,50 €\n-$3\t-7.5 %\t$3.10\t-\n");

        assertThat(rows(infer(sample), sample))
                .containsExactly(
                        "a=1234.50, b=12, c=-5.00, d=Optional[1000.50]", "a=-3, b=-7.5, c=3.10, d=Optional.empty");
    }

    @Test
    void findsTheSpellingsOfDatesAndTimes() throws IOException {
        Path sample = file("a.tsv", """
                a\tb\tc\td\te\tf\tdate\tg
                1/2/2020 3:04:05 PM\t01/02/2020\t5-Mar-21\t2020-01-02T03:04:05Z\t3. März 2020\t03/Mar/2020:12:00:00 +0100\t20200131\t9:05
                12/25/2020 11:04 AM\t03/04/2020\t17-Apr-19\t2020-01-02T03:04:05.1Z\t15. Juli 2021\t14/Mar/2020:12:00:00 +0100\t20200201\t10:30
                """);
        String source = infer(sample);

        assertThat(rows(source, sample).get(0))
                .isEqualTo("a=2020-01-02T15:04:05, b=2020-01-02, c=2021-03-05, d=2020-01-02T03:04:05Z, e=2020-03-03,"
                        + " f=2020-03-03T12:00+01:00, date=2020-01-31, g=09:05");
        assertThat(comments(source))
                .contains("The month is taken to be first, as in the other columns", "from 2000 on");
    }

    @Test
    void saysWhatTheDataLeaveOpenAndTakesAnOption() throws IOException {
        Path sample = file(
                "a.csv",
                "day;n;born;rain\n01/02/2020;1.234;14-Mar-68;T\n03/04/2020;2.345;1-May-99;2\n03/04/2020;2.345;1-May-99;3\n03/04/2020;2.345;1-May-99;4\n");
        String open = infer(sample);
        String told = infer(sample, "--date-order", "mdy", "--decimal-mark", "comma", "--null", "T");

        assertThat(declaration(open)).endsWith("String day, BigDecimal n, String born, String rain");
        assertThat(comments(open))
                .contains("@DatePattern(\"dd/MM/yyyy\") LocalDate or @DatePattern(\"MM/dd/yyyy\") LocalDate")
                .contains("\"1.234\" is read as 1.234", "the year 99 as 2099", "Mostly numbers, but not \"T\"");
        assertThat(rows(told, sample).get(0)).isEqualTo("day=2020-01-02, n=1234, born=14-Mar-68, rain=Optional.empty");
    }

    @Test
    void takesAWordForNoValueOnlyWhereItCanMeanNothingElse() throws IOException {
        Path sample = file("a.csv", "n,land,city,harm,note\nNA,NA,NA,None,NULL\n1,US,Oslo,Minor,x\n2,DE,\"NA\",-,y\n");

        assertThat(rows(infer(sample), sample))
                .startsWith("n=Optional.empty, land=NA, city=Optional.empty, harm=None, note=Optional.empty")
                .endsWith("n=Optional[2], land=DE, city=Optional[NA], harm=-, note=Optional[y]");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void readsBackWhatAnyLocaleWrote(int seed) throws IOException {
        Random random = new Random(seed);
        String delimiter = ",;\t|".substring(seed, seed + 1);
        Locale locale = seed % 2 == 0 ? Locale.US : Locale.GERMANY;
        DateTimeFormatter dates = DateTimeFormatter.ofPattern(
                List.of("M/d/yyyy", "dd.MM.yyyy", "dd-MMM-yyyy", "d/M/yyyy").get(seed), Locale.US);
        StringBuilder text =
                new StringBuilder("Report\n\n" + String.join(delimiter, "key", "sum", "day", "note") + "\n");
        List<String> expected = new ArrayList<>();
        // The reader settles spellings from a file's start, and here only its end shows them.
        for (int i = 0; i < 3000; i++) {
            boolean shows = i > 2900;
            String key = String.format(Locale.ROOT, "%05d", random.nextInt(20_000));
            Optional<BigDecimal> sum = Optional.of(
                            BigDecimal.valueOf(random.nextInt(shows ? 9_000_000 : 900_000), shows ? 2 : 0))
                    .filter(unused -> random.nextInt(20) > 0);
            LocalDate day = LocalDate.of(
                    1990 + random.nextInt(30), 1 + random.nextInt(12), 1 + random.nextInt(shows ? 28 : 12));
            String note = List.of("plain", "a" + delimiter + "b", "two\nlines", "5\" pipe")
                    .get(random.nextInt(4));
            String amount = sum.map(value -> String.format(locale, "%,." + value.scale() + "f", value))
                    .orElse("n/a");
            text.append(String.join(
                    delimiter, key, '"' + amount + '"', dates.format(day), '"' + note.replace("\"", "\"\"") + "\"\n"));
            expected.add("key=" + key + ", sum=" + sum + ", day=" + day + ", note=" + note);
        }
        Path sample = file("a.txt", text.toString());

        assertThat(rows(infer(sample), sample)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "open-data/airline-safety.csv, UTF-8, 56",
        "open-data/jobs-by-gender.tsv, UTF-8, 320",
        "open-data/nrw-investment-semicolon.csv, UTF-8, 549",
        "open-data/partisan-lean-bom.csv, UTF-8, 435",
        "to-infer/movies.csv, UTF-8, 1794",
        "to-infer/survey.csv, windows-1252, 1186",
        "to-infer/weather.csv, UTF-8, 365"
    })
    void readsAllRowsOfPublicFiles(String name, String charset, int rows) throws IOException {
        String data = System.getProperty("splitwright.testData", "");
        assumeTrue(!data.isEmpty());
        Path sample = Path.of(data, "csv", name);

        assertThat(rows(infer(sample, "--charset", charset), sample)).hasSize(rows);
    }
}
