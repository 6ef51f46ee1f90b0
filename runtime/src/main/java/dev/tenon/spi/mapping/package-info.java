/**
 * What generated mappers call to link, update and convert objects. It is for generated code alone,
 * and stays compatible because compiled programs link to it.
 */
@NullMarked
package dev.tenon.spi.mapping;

import org.jspecify.annotations.NullMarked;
