/**
 * What formats and generated code call. Compiled programs link to it, so it stays compatible;
 * application code has no need of it.
 *
 * <p>A connector starts from {@code dev.tenon.io.connector}. One that fills columns itself uses
 * these:
 *
 * <ul>
 *   <li>{@link dev.tenon.spi.GeneratedSchema}, for a record's reader and writer
 *   <li>{@link dev.tenon.spi.TableSplit} and {@link dev.tenon.spi.Columns}, to read
 *   <li>{@link dev.tenon.spi.FieldWriter}, to write
 *   <li>{@link dev.tenon.spi.BadValue}, to refuse a value
 *   <li>{@link dev.tenon.spi.Limit} and {@link dev.tenon.spi.Storage}, for what a record's
 *       annotations say of its columns and tables
 * </ul>
 *
 * <p>Every other type here, and the packages below this one, are only for generated code and for
 * Tenon's own modules.
 */
@NullMarked
package dev.tenon.spi;

import org.jspecify.annotations.NullMarked;
