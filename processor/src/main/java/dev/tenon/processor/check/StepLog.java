package dev.tenon.processor.check;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.syntax.Line;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.TypedStep;
import dev.tenon.processor.typed.TypedStep.Kind;
import dev.tenon.processor.typed.Use;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The boxes of one method's picture, noted as its steps are checked. A step that is checked while
 * another is, as in a {@code within} block, is a part of that one.
 */
public final class StepLog {

  private final boolean reported;
  private final boolean previews;
  private final List<TypedStep> steps = new ArrayList<>();
  private @Nullable Open open;
  private String group = "";
  private boolean inWarning;

  /** The box that is being checked. A result has no line. */
  private record Open(
      @Nullable Line line,
      Object course,
      Set<Integer> inputs,
      Set<Integer> onlyForWarnings,
      List<TypedStep.Decider> deciders) {}

  /**
   * Starts with no boxes.
   *
   * @param reported whether the method's runs have reports, so that its rows must be counted
   */
  StepLog(boolean reported, boolean previews) {
    this.reported = reported;
    this.previews = reported && previews;
  }

  List<TypedStep> steps() {
    return steps;
  }

  /** Notes a parameter, and gives its number. */
  int parameter(String name, Expr value, boolean hasRows) {
    Kind kind = hasRows ? Kind.SOURCE : Kind.VALUE;
    steps.add(
        new TypedStep(
            kind, name, Set.of(), Set.of(), "", List.of(), Set.of(), value, false, List.of()));
    return steps.size();
  }

  /** The number that a row is counted under if it turns out bad now, or 0. */
  int number() {
    return reported && open != null ? steps.size() + 1 : 0;
  }

  public void begin(Line line, Pipeline rows) {
    if (open == null && !line.is(StepKind.Trait.NOT_DRAWN)) {
      start(line, rows);
    }
  }

  /** Does nothing for a line that is no box, or whose box has been ended. */
  public void end(@Nullable Line line, Pipeline rows) {
    if (open != null && line != null && line.equals(open.line)) {
      boolean counted =
          !line.is(StepKind.Trait.KEEPS_EVERY_ROW) && !open.course.equals(rows.course());
      finish(Kind.STEP, line.wholeText(), counted, rows);
    }
  }

  /** Notes the binding of rows to a record. */
  void result(String record, Pipeline rows, Runnable bind) {
    boolean isBox = open == null;
    if (isBox) {
      start(null, rows);
    }
    bind.run();
    if (isBox) {
      finish(Kind.RESULT, record, false, rows);
    }
  }

  private void start(@Nullable Line line, Pipeline rows) {
    open =
        new Open(
            line,
            rows.course(),
            new LinkedHashSet<>(List.of(rows.box())),
            new HashSet<>(),
            new ArrayList<>());
  }

  private void finish(Kind kind, String text, boolean counted, Pipeline rows) {
    Open box = requireNonNull(open);
    open = null;
    steps.add(
        new TypedStep(
            kind,
            text,
            box.line == null ? Set.of() : StepKind.traitsOf(box.line.keyword()),
            box.line == null ? Set.of() : box.line.words(),
            group,
            List.copyOf(box.inputs),
            Set.copyOf(box.onlyForWarnings),
            rows.row(),
            counted,
            box.deciders));
    if (counted && reported) {
      rows.operations().list().add(new RowOp.Count(steps.size(), null));
    }
    arrive(rows, steps.size());
  }

  /** Notes that some rows are those that come out of a box. */
  void arrive(Pipeline rows, int box) {
    rows.setBox(box);
    if (previews) {
      rows.operations().list().add(new RowOp.Preview(box, rows.row()));
    }
  }

  /** Notes that the current step takes from another box too. */
  void takesFrom(int box) {
    if (open != null && box > 0) {
      boolean isNew = open.inputs.add(box);
      if (!inWarning) {
        open.onlyForWarnings.remove(box);
      } else if (isNew) {
        open.onlyForWarnings.add(box);
      }
    }
  }

  /** Notes a value that decides which rows or elements the current step gives, or their order. */
  public void decidesBy(Expr value, Use use) {
    if (open != null && !inWarning) {
      open.deciders.add(new TypedStep.Decider(value, use));
    }
  }

  /** Checks what serves only a warning, and so decides nothing about the rows. */
  public void forWarning(Runnable check) {
    boolean outer = inWarning;
    inWarning = true;
    try {
      check.run();
    } finally {
      inWarning = outer;
    }
  }

  /** Checks steps that the picture shows under a name. */
  public void under(String name, Runnable check) {
    String outer = group;
    group = name;
    try {
      check.run();
    } finally {
      group = outer;
    }
  }
}
