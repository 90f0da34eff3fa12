package io.splitwright.formattests.delimited;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.formattests.delimited.Tables.Note;
import io.splitwright.formattests.delimited.Tables.Trip;
import io.splitwright.formattests.support.Tasks;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeadersTest extends CsvTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,homeCity,Fare (EUR),paid\n1,Oslo,12.5,2024-03-15\n",
                "PAID,fare(eur), Home_City ,x,ID\r\n2024/03/15, 12.5 ,Oslo,\"a,\nb\",1",
                "id;home city;Fare (EUR);paid\r1;Oslo;12,5;15.03.2024\r",
                "id\thomeCity\tFare (EUR)\tpaid\t\n1\tOslo\t12.5\t2024-03-15\t\n\t\t\t\t\n",
                "id|homeCity|Fare (EUR)|paid|a,b,c,d,e,f,g\n1|Oslo|12.5|2024-03-15|\n",
                "sep=;\n\"id\";\"homeCity\";\"Fare (EUR)\";\"paid\"\n\"1\";\"Oslo\";\"12.5\";\"2024-03-15\"\n",
                "\"Trips\nin March\",,,\nid,7\n\n,,,\nid,homeCity,Fare (EUR),paid\n\n  \n1,Oslo,12.5,2024-03-15\n,,,\n\n",
                "\"Trips\" of 2024\n\"so far\nid,homeCity,Fare (EUR),paid\n1,Oslo,12.5,2024-03-15\n",
                "id,\"home\ncity\",Fare (EUR),paid\n1,Oslo,12.5,2024-03-15\n"
            })
    void theWayAFileIsSavedChangesNothing(String text) throws Exception {
        assertThat(read(new Tables_TripInputFormat(), text))
                .containsExactly(new Trip(1, "Oslo", new BigDecimal("12.5"), Optional.of(LocalDate.of(2024, 3, 15))));
    }

    @Test
    void spacesAfterEachDelimiterOfTheHeaderArePartOfIt() throws Exception {
        assertThat(readUnderEveryCut(
                        new Tables_NoteInputFormat(), "id, \"x, y\", text\n1, , a \n2, , \" b,\n3, , c\"\n"))
                .containsExactly(new Note(1, "a "), new Note(2, " b,\n3, , c"));
        assertThat(read(new Tables_NoteInputFormat(), "id, text\n1, a\n")).containsExactly(new Note(1, "a"));
        assertThat(read(new Tables_NoteInputFormat(), "id, text,x\n1, a,\n")).containsExactly(new Note(1, " a"));
        assertThat(read(new Tables_NoteInputFormat(), "id,text\n1, a\n")).containsExactly(new Note(1, " a"));
    }

    @Test
    void eachFileHasItsOwnHeader() throws Exception {
        file("id,text\n1,a\n");
        file("text;id\nb;2\n");
        file("");
        file("\n\r\n");
        file("id,text");
        assertThat(Tasks.read(new Tables_NoteInputFormat(), conf, folder))
                .containsExactlyInAnyOrder(new Note(1, "a"), new Note(2, "b"));
    }

    @Test
    void aMissingColumnIsNamedEvenIfItIsOptional() {
        assertRefused(
                new Tables_TripInputFormat(),
                "Trips\nid;homeCity;Fare (EUR);payed\n1;a;2;\n",
                "no column \"paid\"",
                "\"payed\"",
                "@Column");
        assertRefused(new Tables_NoteInputFormat(), "1,a\n2,b\n".repeat(200), "\"id\", \"text\"", "header = false");
        assertRefused(new Tables_NoteInputFormat(), "id:text\n1:a\n", "\"id:text\"", "delimiter");
    }

    @Test
    void aRepeatedColumnIsRefusedUnlessOneMatchesExactly() throws Exception {
        assertRefused(new Tables_NoteInputFormat(), "id,text,text\n1,a,b\n", "\"text\" more than once");
        assertThat(read(new Tables_NoteInputFormat(), "id,TEXT,text,x,x\n1,a,b,,\n"))
                .containsExactly(new Note(1, "b"));
    }

    @Test
    void anotherCharsetIsNamedAsTheCause() {
        for (String text : new String[] {"id,text\n1,a\n", "\uFEFFid,text\n1,a\n"}) {
            assertThatThrownBy(() -> Tasks.read(new Tables_NoteInputFormat(), conf, file(text.getBytes(UTF_16LE))))
                    .hasMessageContainingAll("charset", "UTF-16");
        }
    }
}
