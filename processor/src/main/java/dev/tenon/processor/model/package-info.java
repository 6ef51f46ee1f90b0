/** Plain values for types, records and descriptors, which every stage shares. */
@NullMarked
package dev.tenon.processor.model;

import org.jspecify.annotations.NullMarked;
