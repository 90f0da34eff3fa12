package io.splitwright.runtime.hadoop.reject;

/**
 * What a step has rejected, where the input's bytes do not hold it.
 *
 * @param type the name of its class
 * @param inLayout whether the bytes are as its output format writes it, rather than JSON
 */
@SuppressWarnings("ArrayRecordComponent") // It only carries the bytes to their line, and is never compared.
public record GivenRecord(String type, boolean inLayout, byte[] bytes) {}
