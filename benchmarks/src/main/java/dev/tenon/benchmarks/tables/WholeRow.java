package dev.tenon.benchmarks.tables;

import dev.tenon.annotations.Schema;

/** A {@link Row} without {@code skipUnused}: every column is parsed, and the record is built. */
@Schema
public record WholeRow(
    String id1, String id2, String id3, int id4, int id5, int id6, int v1, int v2, double v3) {}
