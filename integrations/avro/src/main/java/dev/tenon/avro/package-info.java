/** Records as Avro container files. */
@NullMarked
package dev.tenon.avro;

import org.jspecify.annotations.NullMarked;
