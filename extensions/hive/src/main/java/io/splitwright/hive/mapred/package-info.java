/**
 * Any record through Hadoop's {@code mapred} API, and as JSON lines through Hadoop Streaming. It needs no Hive.
 *
 * <p>Depends on the runtime's {@code hadoop} packages, whose planner, readers, writers and committer it wraps.
 */
@NullMarked
package io.splitwright.hive.mapred;

import org.jspecify.annotations.NullMarked;
