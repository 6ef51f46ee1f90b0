package dev.tenon.benchmarks.tables;

import dev.tenon.annotations.Schema;

/** A row of the look-up table, which has one for each value of {@code id3}. */
@Schema(skipUnused = true)
public record Customer(String id3, String region, int rate) {}
