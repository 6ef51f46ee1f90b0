/** The revenue sample's records and steps, with Datomic in the place of tables. */
@NullMarked
package dev.tenon.samples.datomic;

import org.jspecify.annotations.NullMarked;
