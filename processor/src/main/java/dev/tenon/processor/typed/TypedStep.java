package dev.tenon.processor.typed;

import dev.tenon.processor.model.StepKind;
import java.util.List;
import java.util.Set;

/**
 * A parameter, a step or a result, as a box in the picture of its method. Boxes count from 1.
 *
 * @param traits those of a step; a parameter or a result has none
 * @param words every name in a step
 * @param group the {@code let} or the applied method that it belongs to, or the empty string
 * @param inputs the box whose rows it continues, and then any others that it takes from
 * @param onlyForWarnings those of the inputs that nothing but a warning reads
 * @param row the row after it
 * @param counted whether it may change the number of rows other than by finding some bad
 * @param deciders what decides, in it, which rows or elements there are and in what order
 */
public record TypedStep(
    Kind kind,
    String text,
    Set<StepKind.Trait> traits,
    Set<String> words,
    String group,
    List<Integer> inputs,
    Set<Integer> onlyForWarnings,
    Expr row,
    boolean counted,
    List<Decider> deciders) {
  /** What a box stands for. */
  public enum Kind {
    SOURCE,
    VALUE,
    STEP,
    RESULT
  }

  /** A value that decides about rows. */
  public record Decider(Expr value, Use use) {}

  public boolean is(StepKind.Trait trait) {
    return traits.contains(trait);
  }
}
