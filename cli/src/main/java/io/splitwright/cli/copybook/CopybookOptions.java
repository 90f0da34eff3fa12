package io.splitwright.cli.copybook;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Endian;
import io.splitwright.cli.copybook.layout.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options of {@code infer} for what a copybook cannot say. */
public final class CopybookOptions {
    @Option(
            names = "--framing",
            paramLabel = "KIND",
            description =
                    "How records are told apart: fixed, variable, lines, rdw, rdw-net, rdw-le, rdw-le-net, vb, vbs, or the bytes of a prefix, such as LL00-4. As the data show by default, and else fixed.")
    String framing = "";

    @Option(
            names = "--tag",
            paramLabel = "FIELD:VALUE=VIEW,...",
            description = "The values of a field that choose among the views of a REDEFINES; * stands for all others.")
    List<String> tags = new ArrayList<>();

    @Option(
            names = "--view",
            paramLabel = "NAME",
            description = "The view of a REDEFINES, or the record, to read in place of the first.")
    List<String> views = new ArrayList<>();

    @Option(
            names = "--count",
            paramLabel = "TABLE:VALUE=N,...",
            description = "The elements of a table that depends on a text.")
    List<String> counts = new ArrayList<>();

    @Option(
            names = "--padded",
            description = "Records that could vary keep room for every element, and for their longest view.")
    boolean isPadded;

    @Option(
            names = "--sliding",
            description =
                    "In records of one length, a field follows the last used element of a table, and the padding is at the end.")
    boolean slides;

    @Option(
            names = "--record-length",
            paramLabel = "BYTES",
            description = "The size of records that are longer than the copybook.")
    int recordLength;

    @Option(
            names = "--file-header",
            paramLabel = "N",
            description = "The bytes, or lines, to pass over at each file's start.")
    int header;

    @Option(names = "--file-trailer", paramLabel = "N", description = "The same at its end.")
    int trailer;

    @Option(
            names = "--floats",
            paramLabel = "ibm|ieee",
            description = "What COMP-1 and COMP-2 are; IBM's by default in EBCDIC.")
    Optional<BinaryInput.Floats> floats = Optional.empty();

    @Option(names = "--byte-order", paramLabel = "big|little", description = "That of binary numbers; big by default.")
    Endian byteOrder = Endian.BIG;

    @Option(
            names = "--binary-sizes",
            paramLabel = "KIND",
            description =
                    "The bytes of COMP: ibm (2, 4 or 8; the default), gnucobol (also 1), or micro_focus (the fewest).")
    Storage.BinarySizes binarySizes = Storage.BinarySizes.IBM;
}
