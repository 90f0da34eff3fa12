/**
 * Checks for any Hadoop format: {@link io.splitwright.testkit.SplitChecker} and its companions. And
 * {@link io.splitwright.testkit.JobTester}, which runs a job without Hadoop.
 *
 * <p>Depends on the runtime and on Hadoop, and on no test framework: a failed check throws {@link AssertionError}.
 */
@NullMarked
package io.splitwright.testkit;

import org.jspecify.annotations.NullMarked;
