package io.splitwright.cookbook.framed;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;
import io.splitwright.formats.TfRecordFraming;

/** One record of a TensorFlow data file. */
@SuppressWarnings("ArrayRecordComponent") // The payload is opaque, and records are not compared.
@FramedInput(framing = TfRecordFraming.class)
public record TfRecord(@Content byte[] payload) {}
