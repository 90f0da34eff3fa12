/**
 * Any record as a table of Hive: {@code STORED AS splitwright}.
 *
 * <p>Depends on {@code io.splitwright.hive.mapred}, and on the runtime's {@code format.table} for the columns.
 */
@NullMarked
package io.splitwright.hive;

import org.jspecify.annotations.NullMarked;
