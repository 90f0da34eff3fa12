/**
 * Sales in each layout, and jobs over them, written as a user would write them. The cluster tests and the consumer
 * builds all compile these sources, so they depend on nothing but the annotations, the runtime and Hadoop.
 */
package io.splitwright.sales;
