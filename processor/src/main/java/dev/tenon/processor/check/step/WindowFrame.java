package dev.tenon.processor.check.step;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Operations;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.expr.InstantFunctions;
import dev.tenon.processor.check.fold.Accumulators;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.FrameOperation;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The aggregates of a window that has {@code over}. Most are merged from two stacks. Quantiles and
 * distinct counts are told of each row that enters and leaves. Only lists, which are as long as the
 * frame anyway, are made anew for each row.
 */
final class WindowFrame {
  private final Pipeline rows;
  private final Var frame = new Var("frame", Type.Opaque.of("dev.tenon.spi.fold.Frame"));
  private final Var stacks = new Var("stacks", Type.Opaque.of("dev.tenon.spi.fold.TwoStacks"));
  private final Var fedGroup = new Var("part", Scalar.INT);
  private final Accumulators merged;
  private final Accumulators moving;
  private final Accumulators listed;

  /** Makes the group's row at an index the one that some operations then feed. */
  interface Loader {
    void load(Operations into, Expr index, List<RowOp> feeding);
  }

  WindowFrame(Pipeline rows) {
    this.rows = rows;
    moving = Accumulators.keyless(rows.context(), "frameValues");
    listed = Accumulators.keyless(rows.context(), "frameLists");
    merged = Accumulators.ofFrame(rows.context(), fedGroup, moving, listed);
  }

  Accumulators accumulators() {
    return merged;
  }

  /**
   * What is done once for each group.
   *
   * @param timeOf the first sort key of one of the list's elements
   */
  void start(FrameWidths widths, Expr list, UnaryOperator<Expr> timeOf) {
    Operations operations = rows.operations();
    operations.assign(
        frame,
        "",
        widths.inTime()
            ? FrameOperation.NEW.of(
                frame.type(),
                list,
                times(requireNonNull(list.type().element()), timeOf),
                widths.back(),
                widths.ahead())
            : FrameOperation.NEW.of(frame.type(), Exprs.size(list), widths.back(), widths.ahead()));
    Stream.of(moving, listed).forEach(each -> each.table().markAggregates(0));
    Stream.of(merged, moving)
        .filter(WindowFrame::isUsed)
        .forEach(each -> operations.list().add(new RowOp.Start(each.table())));
    if (isUsed(merged)) {
      operations.assign(
          stacks, "", FrameOperation.NEW.of(stacks.type(), merged.table().state(), frame));
    }
  }

  private static Expr times(Type element, UnaryOperator<Expr> timeOf) {
    Var row = new Var("row", element);
    Expr time = InstantFunctions.onTimeLine(timeOf.apply(row));
    Helper helper = new Helper("timeOf", List.of(row), time.type(), false);
    helper.define(time);
    return new Expr.Reference(
        Type.Opaque.of("java.util.function.Function", element, Scalar.INSTANT), helper);
  }

  /** What is done for each row, before its aggregates are read. */
  void moveTo(Expr position, Loader loader) {
    Operations operations = rows.operations();
    operations.run(Exprs.TRUE, FrameOperation.MOVE_TO.effect(frame, position));
    if (isUsed(merged)) {
      Operations loop = new Operations(rows.context());
      Var feeding = loop.range("feeding", FrameOperation.FOLLOW.of(Scalar.INT, stacks));
      loop.assign(fedGroup, "", FrameOperation.GROUP.of(Scalar.INT, stacks, feeding));
      run(loop, FrameOperation.ROW.of(Scalar.INT, stacks, feeding), loader, merged.feed());
      operations.run(Exprs.TRUE, FrameOperation.MERGE.effect(stacks));
    }
    if (isUsed(moving)) {
      forEach(
          FrameOperation.PREVIOUS_FROM,
          FrameOperation.FROM,
          loader,
          moving.feed().stream().map(WindowFrame::removal).toList());
      forEach(FrameOperation.PREVIOUS_TO, FrameOperation.TO, loader, WindowStep.feed(rows, moving));
    }
    if (isUsed(listed)) {
      operations.list().add(new RowOp.Start(listed.table()));
      forEach(FrameOperation.FROM, FrameOperation.TO, loader, listed.feed());
    }
  }

  private static RowOp removal(RowOp addition) {
    RowOp.Do add = (RowOp.Do) addition;
    return new RowOp.Do(
        add.when(),
        Accumulator.Method.REMOVE.of(Type.Special.NOTHING, add.call().operands()),
        add.site());
  }

  private void forEach(FrameOperation from, FrameOperation to, Loader loader, List<RowOp> feeding) {
    Operations loop = new Operations(rows.context());
    Var index = new Var("other", Scalar.INT);
    loop.list().add(new RowOp.Range(index, from.of(Scalar.INT, frame), to.of(Scalar.INT, frame)));
    run(loop, index, loader, feeding);
  }

  private void run(Operations loop, Expr index, Loader loader, List<RowOp> feeding) {
    loader.load(loop, index, feeding);
    loop.list().addAll(feeding);
    rows.operations().list().add(new RowOp.Run(new Flow(new Flow.Once(), loop.list())));
  }

  private static boolean isUsed(Accumulators some) {
    return !some.table().slots().isEmpty();
  }
}
