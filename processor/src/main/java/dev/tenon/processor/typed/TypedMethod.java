package dev.tenon.processor.typed;

import dev.tenon.processor.model.Method;
import java.util.List;
import java.util.Set;

/** A descriptor's method, checked and lowered. */
public sealed interface TypedMethod {
  Method method();

  /** Its parameters, its steps and its result. */
  List<TypedStep> steps();

  /**
   * One that works on records in memory, on the caller's thread.
   *
   * @param body for a method that takes a collection, what it does with each row
   * @param entry the body, or what chooses between it and the methods for subclasses
   * @param failsIfInvalid whether the body fails by itself on an argument that is not valid
   */
  record InPlace(
      Method method, Helper body, Helper entry, boolean failsIfInvalid, List<TypedStep> steps)
      implements TypedMethod {}

  /**
   * One that an engine runs.
   *
   * @param values the parameters that are used as plain values
   * @param tables the folds and the joins' other sides that flows look into; after planning, only
   *     folds
   */
  record Staged(
      Method method,
      List<Var> parameters,
      Set<Var> values,
      Flow.Feed result,
      List<Flow.Head> tables,
      List<TypedStep> steps)
      implements TypedMethod {}
}
