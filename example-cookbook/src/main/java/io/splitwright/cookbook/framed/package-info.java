/** Files of payloads: JSON Lines, mainframe records, TFRecord, FASTA and logs. */
@NullMarked
package io.splitwright.cookbook.framed;

import org.jspecify.annotations.NullMarked;
