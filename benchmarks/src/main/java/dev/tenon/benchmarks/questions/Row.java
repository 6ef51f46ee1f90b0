package dev.tenon.benchmarks.questions;

import dev.tenon.annotations.Schema;

/** A row of the table, of which Tenon parses only the columns that a question reads. */
@Schema(skipUnused = true)
public record Row(
    String id1, String id2, String id3, int id4, int id5, int id6, int v1, int v2, double v3) {}
