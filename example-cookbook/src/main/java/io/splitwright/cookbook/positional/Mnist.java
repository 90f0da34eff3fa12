package io.splitwright.cookbook.positional;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.Magic;
import io.splitwright.annotations.RecordCount;
import io.splitwright.annotations.Width;

/** The files of handwritten digits by Yann LeCun and Corinna Cortes. */
@SuppressWarnings("ArrayRecordComponent") // The pixels are plain bytes, and these records are never compared.
public final class Mnist {
    private Mnist() {}

    /** Enough for reading. */
    @BinaryInput(fileHeaderSize = 16)
    public record Digit(@Width(784) byte[] pixels) {}

    /** What a file of images starts with. */
    public record ImageHeader(
            @Magic(2051) int magic, @RecordCount int count, int rows, int columns) {}

    /** An image of any size, which can be written too. */
    @BinaryInput
    public record Image(
            @FileHeader ImageHeader header,
            @Width(from = {"header.rows", "header.columns"}) byte[] pixels) {}

    /** What a file of labels starts with. */
    public record LabelHeader(
            @Magic(2049) int magic, @RecordCount int count) {}

    /** The digit that the image at the same place shows. */
    @BinaryInput
    public record Label(@FileHeader LabelHeader header, byte digit) {}
}
