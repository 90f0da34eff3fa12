package io.splitwright.cookbook.framed;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.Endian;
import io.splitwright.annotations.FramedInput;

/** Mainframe records of variable length, each after a record descriptor word of four bytes. */
public final class Rdw {
    private Rdw() {}

    /** IBM's own: the length is in bytes 0-1, and counts the descriptor word. */
    @FramedInput(lengthPrefix = 4, lengthSize = 2, lengthAdjustment = -4, charset = "IBM037")
    public record Standard(@Content String text) {}

    /** The same, but the length leaves the descriptor word out. */
    @FramedInput(lengthPrefix = 4, lengthSize = 2, charset = "IBM037")
    public record Net(@Content String text) {}

    /** The length is in bytes 2-3, low byte first. */
    @FramedInput(lengthPrefix = 4, lengthOffset = 2, byteOrder = Endian.LITTLE, charset = "IBM037")
    public record Swapped(@Content String text) {}

    /** The VB format: IBM's own records in blocks, each after a block descriptor word. */
    @FramedInput(lengthPrefix = 4, lengthSize = 2, lengthAdjustment = -4, blocked = true, charset = "IBM037")
    public record Blocked(@Content String text) {}
}
