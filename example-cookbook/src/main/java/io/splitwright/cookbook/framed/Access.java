package io.splitwright.cookbook.framed;

import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.PatternInput;
import java.time.OffsetDateTime;
import java.util.Optional;

/** A line of Apache's access log, in the common format or the combined one. Quoted text keeps its backslashes. */
@PatternInput(
        value = "(?<host>\\S+) (?<identity>\\S+) (?<user>.+?) \\[(?<time>[^]]+)] \"(?<request>" + Access.QUOTED + ")\""
                + " (?<status>\\d{3}) (?<bytes>\\d+|-)"
                + "(?: \"(?<referer>" + Access.QUOTED + ")\" \"(?<agent>" + Access.QUOTED + ")\")?",
        template =
                "${host} ${identity} ${user} [${time}] \"${request}\" ${status} ${bytes} \"${referer}\" \"${agent}\"",
        nullText = "-")
public record Access(
        String host,
        Optional<String> identity,
        Optional<String> user,
        @DatePattern("dd/MMM/yyyy:HH:mm:ss Z") OffsetDateTime time,
        Optional<String> request,
        int status,
        Optional<Long> bytes,
        Optional<String> referer,
        Optional<String> agent) {
    static final String QUOTED = "(?:[^\"\\\\]++|\\\\.)*+";
}
