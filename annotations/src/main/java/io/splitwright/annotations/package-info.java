/**
 * The annotations that declare a format or a job. Depends on nothing.
 *
 * <p>Those for record components also target fields, because JDK 17 can give a line to an error only on the field.
 */
package io.splitwright.annotations;
