package dev.tenon.jdbc;

import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The base of tests that run on every database that takes upserts. */
@ParameterizedClass
@EnumSource(value = Database.Kind.class, mode = EnumSource.Mode.EXCLUDE, names = "DUCKDB")
abstract class OnEachDatabase extends WithDatabase {}
