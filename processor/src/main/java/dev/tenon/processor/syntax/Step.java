package dev.tenon.processor.syntax;

import dev.tenon.processor.model.StepKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A step. The manual gives each one's meaning. */
public sealed interface Step {
  /**
   * A step that did not parse. Its error has been reported.
   *
   * @param partial what could be read of it, with an empty {@link Name} for each that is missing
   */
  record Broken(@Nullable Step partial) implements Step {}

  record Rename(List<Renaming> renamings) implements Step {}

  record Remove(Selection fields) implements Step {}

  record Keep(Selection fields) implements Step {}

  record Add(List<Assignment> assignments, boolean fuse) implements Step {}

  record Assign(List<Update> updates) implements Step {}

  record Merge(ParsedExpr patch, @Nullable Selection fields, boolean deep) implements Step {}

  /** Its fields are the result's, and not the row's. */
  record Ignore(Selection fields) implements Step {}

  /** The new value of a method whose source is an enum. */
  record Match(ParsedExpr value) implements Step {}

  record Nest(Selection fields, FieldPath under) implements Step {}

  record Unnest(FieldPath path, boolean prefixed) implements Step {}

  record Renest(Selection fields, ParsedExpr.@Nullable Text separator) implements Step {}

  record Within(FieldPath path, List<Line> lines) implements Step {}

  record Require(Selection fields) implements Step {}

  record Check(ParsedExpr condition, ParsedExpr message, boolean warn) implements Step {}

  /**
   * {@code apply} or {@code include}.
   *
   * @param arguments null if they are passed on by their names
   */
  record Apply(
      @Nullable Name owner, Name method, @Nullable List<ParsedExpr> arguments, boolean onlySteps)
      implements Step {}

  record Expect(List<TypeSyntax.Typed> fields) implements Step {}

  record Show() implements Step {}

  record Filter(ParsedExpr condition) implements Step {}

  record Sort(List<SortKey> keys) implements Step {}

  record Take(ParsedExpr count) implements Step {}

  record Drop(ParsedExpr count) implements Step {}

  record Index(Name name) implements Step {}

  record Sample(ParsedExpr share, @Nullable ParsedExpr seed) implements Step {}

  record Distinct() implements Step {}

  record Unique(Selection keys) implements Step {}

  record Explode(FieldPath path, boolean outer) implements Step {}

  record Union(Name other) implements Step {}

  record Group(Selection keys, Name as) implements Step {}

  record Aggregate(@Nullable Selection keys, List<Assignment> assignments) implements Step {}

  /** Keeps the first row in {@code order}, or without one the first or the last to arrive. */
  record Deduplicate(
      Selection keys, @Nullable SortKey order, boolean last, @Nullable Conflict conflict)
      implements Step {}

  record Top(ParsedExpr count, List<SortKey> order, @Nullable Selection keys) implements Step {}

  record Window(
      @Nullable Selection keys,
      List<SortKey> order,
      List<Reach> frame,
      List<Assignment> assignments)
      implements Step {}

  record Pivot(
      FieldPath field,
      List<Cell> cells,
      ParsedExpr aggregate,
      @Nullable ParsedExpr otherwise,
      @Nullable Selection keys)
      implements Step {}

  record Unpivot(Selection fields, Name name, Name value) implements Step {}

  record Bring(List<Renaming> fields, Name other, List<KeyPair> keys, @Nullable ParsedExpr asOf)
      implements Step {}

  /** Its kind is {@link StepKind#JOIN}, or one of those that {@code join} follows. */
  record Join(
      StepKind kind, Name other, @Nullable Name as, List<KeyPair> keys, @Nullable ParsedExpr where)
      implements Step {
    public boolean keepsLeft() {
      return kind == StepKind.LEFT || kind == StepKind.FULL;
    }

    public boolean keepsRight() {
      return kind == StepKind.RIGHT || kind == StepKind.FULL;
    }
  }

  record Cogroup(Name other, List<KeyPair> keys) implements Step {}

  record Let(Name name, List<Line> lines) implements Step {}

  record From(Name other) implements Step {}

  /** {@code from -> to}. */
  record Renaming(FieldPath from, Name to) {}

  /** {@code target = value}. */
  record Assignment(FieldPath target, ParsedExpr value) {}

  /** {@code FIELDS = value}. */
  record Update(Selection targets, ParsedExpr value) {}

  /** One key of an order. */
  record SortKey(ParsedExpr value, boolean descending) {}

  /** One direction of a frame, such as {@code 7 days} or {@code 3 rows ahead}. */
  record Reach(ParsedExpr amount, Name unit, boolean ahead) {}

  /** {@code left == right}. */
  record KeyPair(FieldPath left, FieldPath right) {}

  /** A value that a pivot makes a field of, and that field's name if it is given. */
  record Cell(ParsedExpr value, @Nullable Name name) {}

  /** {@code on conflict [in FIELDS] warn}, or {@code fail}. */
  record Conflict(@Nullable Selection fields, boolean warn) {}
}
