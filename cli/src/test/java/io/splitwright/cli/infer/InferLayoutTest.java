package io.splitwright.cli.infer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.splitwright.cli.Run;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class InferLayoutTest extends Inferring {
    static Stream<Arguments> files() {
        return Stream.of(
                arguments("name,city\r\nAnn,Oslo\r\nBob,Rome\r\n\032", "String name, String city"),
                arguments(
                        "1,5;2\n3,5;4\n",
                        "(delimiter = ';', header = false, decimalMark = ',') BigDecimal column1, int column2"),
                arguments(
                        "Alice,London,n/a,\nBob,Paris,3,2024-01-02\nCy,Rome,4,2024-01-03\nDi,Oslo,5,2024-01-04\n",
                        "(header = false) String column1, String column2, @Column(nullText = \"n/a\") Optional<Integer> column3, Optional<LocalDate> column4"),
                arguments("name\nDoe, Jane\nRoe, Jim\n", "(delimiter = '\\t') String name"),
                arguments(
                        "1::Up (2009)::A|B\n2::Heat, The::C\n",
                        "(delimiterText = \"::\", header = false) int column1, String column2, String column3"),
                arguments("n, name\n1, \"Lee, Ann\"\n2, Bob\n", "(trim = true) int n, String name"),
                arguments("n,t\n1,\"say \\\"hi\\\", ok\"\n", "(escape = '\\\\') int n, String t"),
                arguments(
                        "n\tt\n1\t\"Up\n2\tx\n3\tdown\"\n",
                        "(delimiter = '\\t', quote = DelimitedInput.NONE) int n, String t"),
                arguments(
                        "1\ta\\tb\t\\N\n2\t\t2020-01-02\n",
                        "(dialect = DelimitedInput.Dialect.POSTGRES_TEXT) int column1, String column2, Optional<LocalDate> column3"),
                arguments("n,m\n1,2,\n3,4,\n", "(trailingDelimiter = true) int n, int m"),
                arguments(
                        "# \"by, me\n#\n# year  mean\n 1959  315.98\n 1960  316.91\n",
                        "(splitOnBlanks = true, headerPrefix = \"#\") int year, BigDecimal mean"),
                arguments("color,n\n#FF0000,1\n#00FF00,2\n", "String color, int n"),
                arguments(
                        "Sales,,\n,,\nn,item,qty\n1,a,2\n2,b,3\n,,\nSource: shop,,\n",
                        "(fileTrailerLines = 1) int n, String item, int qty"),
                arguments(
                        "land,a,b\nPeru,1,2\nChad,4,5\nZimbabwe,,\n",
                        "String land, Optional<Integer> a, Optional<Integer> b"),
                arguments(
                        "lat,lon,tz\n52.5,13.4,GMT\n\nday,n\n2020-01-01,1\n2020-01-02,2\n2020-01-03,2\n",
                        "(skipLines = 3) LocalDate day, int n"),
                arguments(
                        "These are the weekly means\nof what we measured here\nyear ppm\n1959 1.5\n1960 2.5\n1961 2.5\n1962 2.5\n1963 2.5\n",
                        "(splitOnBlanks = true, skipLines = 2) int year, BigDecimal ppm"),
                arguments(
                        "day,temp\nUTC,degC\n2020-01-01,1.5\n2020-01-02,2.5\n",
                        "(unitRows = 1) LocalDate day, BigDecimal temp"),
                arguments("name,a,b\nBob,absent,absent\nAnn,3,4\nCy,5,6\n", "String name, String a, String b"),
                arguments(
                        "land,2020,2021\nPeru,1.5,2.5\n",
                        "String land, @Column(name = \"2020\") BigDecimal column2020, @Column(name = \"2021\") BigDecimal column2021"),
                arguments(",a\n0,1.5\n1,2.5\n", "(header = false, skipLines = 1) int column1, BigDecimal a"),
                arguments("List,,,,\nname,city,,,\nAnn,Oslo,,,\nBob,Rome,,,\n", "String name, String city"),
                arguments("rain\ntrace\n1\n2\n3\n", "String rain"),
                arguments(
                        "day,n\n2020-01-02,1\n0000-00-00,\u00a0\n",
                        "@Column(nullText = \"0000-00-00\") Optional<LocalDate> day, Optional<Integer> n"),
                arguments("a,b,c\n1,2,3\n4,5\n7,8,9\n", "(shortRows = true) int a, int b, Optional<Integer> c"),
                arguments(
                        "a,a,Share %,class\n1,2,3,4\n",
                        "@Column(name = \"a\", occurrence = 1) int a, @Column(name = \"a\", occurrence = 2) int a2, @Column(name = \"Share %\") int sharePercent, @Column(name = \"class\") int classColumn"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void findsTheLayout(String content, String expected) throws IOException {
        assertThat(declaration(infer(file("a.csv", content)))).isEqualTo(expected);
    }

    @Test
    void printsAWholeSourceFile() throws IOException {
        Path sample = file("trips.csv", "Trips\nid;Zip;Fare (€)\n1;02134;1.234,50\n2;90210;-\n");

        assertThat(infer(sample, "--name", "com.acme.Trip")).isEqualTo("""
                package com.acme;

                import io.splitwright.annotations.Column;
                import io.splitwright.annotations.DelimitedInput;
                import java.math.BigDecimal;
                import java.util.Optional;

                /** A row of trips.csv. */
                // It passes over 1 line above the table, from "Trips" on.
                @DelimitedInput(delimiter = ';', decimalMark = ',')
                public record Trip(
                        long id,
                        // Text, to keep the leading zeros of values such as "02134".
                        String zip,
                        @Column(name = "Fare (€)", nullText = "-") Optional<BigDecimal> fare) {}
                """);
    }

    @Test
    void takesWhatItsUserKnows() throws IOException {
        Path words = file("a.csv", "Ann!Oslo\nBob!Rome\n");

        assertThat(rows(infer(words, "--delimiter", "!", "--no-header"), words))
                .hasSize(2)
                .startsWith("column1=Ann, column2=Oslo");
        assertThat(declaration(infer(file("b.csv", "5\n7\n"), "--header")))
                .isEqualTo("@Column(name = \"5\") int column5");
    }

    @Test
    void joinsTheFilesOfAFolder() throws IOException {
        file("data/README.md", "# Notes\n");
        file("data/year=2020/a.csv", "n,city\n1,Oslo\n");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file("data/year=2021/b.csv.gz", "")))) {
            out.write("city;n;tip\nRome;2,5;3\n".getBytes(StandardCharsets.UTF_8));
        }

        assertThat(rows(infer(folder.resolve("data")), folder.resolve("data")))
                .containsExactly(
                        "n=1, city=Oslo, tip=Optional.empty, year=2020",
                        "n=2.5, city=Rome, tip=Optional[3], year=2021");
    }

    @Test
    void findsTheTableInAnArchive() throws IOException {
        Path zip = folder.resolve("a.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("README.txt"));
            out.write("Made by the shop\n".getBytes(StandardCharsets.UTF_8));
            out.putNextEntry(new ZipEntry("a.csv"));
            out.write("n,city\n1,Oslo\n".getBytes(StandardCharsets.UTF_8));
        }

        assertThat(declaration(infer(zip))).isEqualTo("(include = \"*.csv\") int n, String city");
    }

    @Test
    void asksForACharsetThatNoMarkNames() throws IOException {
        Path latin = Files.write(folder.resolve("a.csv"), "n,city\n1,Köln\n".getBytes(Charset.forName("windows-1252")));
        Path marked = Files.write(folder.resolve("b.csv"), "n,city\n1,Köln\n".getBytes(StandardCharsets.UTF_16));

        assertThat(Run.of("infer", latin))
                .isEqualTo(
                        new Run(
                                2,
                                "",
                                "a.csv is not UTF-8: line 2 has the byte 0xF6 after \"1,K\". Give its charset, such as --charset windows-1252. For binary records, give their copybook too.\n"));
        assertThat(rows(infer(latin, "--charset", "windows-1252"), latin)).containsExactly("n=1, city=Köln");
        assertThat(declaration(infer(marked))).isEqualTo("(charset = \"UTF-16\") int n, String city");
    }

    @Test
    void saysWhatItCannotReadAndDropsNothing() throws IOException {
        Run run = Run.of("infer", file("a.csv", "a,b,c\n1,2,3\n4,x,y,6\n5,6,7\n7,8"));

        assertThat(run.exit()).isEqualTo(1);
        assertThat(declaration(run.out())).isEqualTo("int a, int b, int c");
        assertThat(run.err()).contains("line 3: The row \"4,x,y,6\"", "line 5: The row \"7,8\"");
    }

    @Test
    void readsUpToItsLimitAndSaysSo() throws IOException {
        Path sample = file("a.csv", "n,t\n" + "1,\"a\nb\"\n".repeat(500) + "x,y\n");

        assertThat(infer(sample, "--max-size", "1001")).contains("Row(int n, String t)", "// Only 1001");
        assertThat(infer(sample)).contains("Row(String n, String t)");
    }

    @Test
    void fitsAWideTableInAConstructorOrRefuses() throws IOException {
        Path sample = file(
                "a.csv",
                IntStream.range(0, 300).mapToObj(i -> "c" + i).collect(Collectors.joining(",", "", "\n"))
                        + "9000000000,".repeat(299) + "1\n");

        assertThat(Run.of("infer", sample).err())
                .startsWith("The table has 300 columns")
                .contains("--columns");
        assertThat(declaration(infer(sample, "--columns", "c299,1-130")))
                .startsWith("Long c0,")
                .endsWith("Long c129, int c299");
    }

    @Test
    void givesAMistakeOneLine() throws IOException {
        Path table = file("a.csv", "a,b\n1,2\n");
        for (Run run : new Run[] {
            Run.of("infer", file("empty.csv", "\n")),
            Run.of("infer", file("a.jsonl", "{\"a\": 1}\n")),
            Run.of("infer", file("a.bin", "\0\0\0\0\0\7x")),
            Run.of("infer", table, file("b.csv", "x,y,z\n1,2,3\n")),
            Run.of("infer", table, "--name", "class"),
            Run.of("infer", table, "--charset", "none"),
            Run.of("infer", table, "--columns", "c"),
            Run.of("infer", folder.resolve("missing.csv"))
        }) {
            assertThat(run.exit()).as(run.toString()).isEqualTo(2);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).hasLineCount(1).doesNotContain("Exception");
        }
    }
}
