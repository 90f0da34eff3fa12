package io.splitwright.formattests.positional;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.FileTrailer;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.PatternInput;
import io.splitwright.annotations.RecordCount;
import io.splitwright.annotations.Width;
import java.time.LocalDate;

/** Records of files that have a trailer, or a header that ends at a marker. */
@SuppressWarnings("ArrayRecordComponent") // The tests compare these records by content.
final class Edges {
    private Edges() {}

    @DelimitedInput(fileTrailerLines = 2)
    record Row(int id, String text) {}

    @FixedWidthInput(fileHeaderEnd = "END OF HEADER", fileTrailerLines = 1, lineEnd = "\r\n")
    record Column(@Width(6) int id) {}

    @FixedWidthInput(charset = "UTF-16", fileTrailerLines = 1)
    record Wide(@Width(6) int id, @FileTrailer String trailer) {}

    record Head(@RecordCount int count) {}

    @BinaryInput(fileTrailerSize = 7)
    record Sized(@FileHeader Head head, short value) {}

    @BinaryInput(fileHeaderEnd = "end_header", fileTrailerSize = 2)
    record Vertex(short value, @FileTrailer byte[] checksum) {}

    @FramedInput(fileHeaderEnd = "#CHROM")
    record Variant(@FileHeader String header, @Content String line) {}

    @FramedInput(fileTrailerLines = 1, maxRecordSize = "100")
    record Brief(@Content String line) {}

    @BinaryInput
    record Tally(long records) {}

    @FramedInput(lengthPrefix = 2, fileTrailerSize = 8, maxRecordSize = "40")
    record Prefixed(
            @Content byte[] bytes,
            @FileTrailer(count = "records") Tally tally) {}

    @PatternInput(value = "EOF (?<day>\\d{8}) (?<lines>\\d+)", template = "EOF ${day} ${lines}")
    record Totals(@DatePattern("yyyyMMdd") LocalDate day, int lines) {}

    @DelimitedInput(delimiter = '|', fileTrailerLines = 1)
    record Entity(
            int id,
            String name,
            @FileTrailer(count = "lines", adjust = -2) Totals totals) {}
}
