package dev.tenon.processor.plan;

import java.util.List;

/**
 * How a stage works on a batch of columns, with no record built.
 *
 * @param columns the only fields of the row that are read
 * @param tests what a row must pass before the stage's operations
 * @param probes the tables that it can probe ahead, by the columns in their forms here
 */
public record ColumnPlan(
    List<Column> columns,
    List<RowTest> tests,
    List<ColumnBound> bounds,
    List<BatchProbes.Ahead> probes) {}
