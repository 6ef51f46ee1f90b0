/** Queries and upserts, on a Datomic peer. */
@NullMarked
package dev.tenon.datomic;

import org.jspecify.annotations.NullMarked;
