package dev.tenon.jdbc.internal.dialect;

import org.jspecify.annotations.Nullable;

/** A table, as the catalogue spells it. Some databases have no schemas. */
public record TableName(@Nullable String schema, String name) {}
