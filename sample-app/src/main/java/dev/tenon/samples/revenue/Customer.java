package dev.tenon.samples.revenue;

import dev.tenon.annotations.Key;
import dev.tenon.annotations.Naming;
import dev.tenon.annotations.Schema;

/** A row of customers.csv, and of the table {@code customers}. */
@Schema(naming = Naming.SNAKE_CASE)
public record Customer(@Key int id, String taxId, String name) {}
