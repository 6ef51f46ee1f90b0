package dev.tenon.benchmarks.tables;

import dev.tenon.annotations.Schema;
import org.jspecify.annotations.Nullable;

/** A {@link SparseRow} without {@code skipUnused}. */
@Schema
public record WholeSparseRow(
    String id1,
    @Nullable String id2,
    String id3,
    int id4,
    int id5,
    int id6,
    int v1,
    int v2,
    @Nullable Double v3) {}
