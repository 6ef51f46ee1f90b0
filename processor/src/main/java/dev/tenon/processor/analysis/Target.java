package dev.tenon.processor.analysis;

import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.StepKind;
import org.jspecify.annotations.Nullable;

/** What a name means. Two names mean the same thing just where their targets are equal. */
public sealed interface Target {

  /** A record's component, or a class's property. */
  record Component(JavaName owner, String name) implements Target {}

  /**
   * A field that a step has made or renamed.
   *
   * @param place its name there, or the step's first word where the step does not spell the name
   * @param renamedFrom what it was before, if it only has a new name
   */
  record StepField(String name, Span place, @Nullable Target renamedFrom) implements Target {}

  /** One of the method's parameters. */
  record Parameter(String name) implements Target {}

  /** A {@code let}, by the place of its name. */
  record Let(Span place) implements Target {}

  /** A function or a mapper that the user has declared. */
  record JavaMethod(Method method) implements Target {}

  /** A built-in function or an aggregate. */
  record BuiltIn(FunctionKind function) implements Target {}

  /** A step's first word. */
  record Keyword(StepKind step) implements Target {}
}
