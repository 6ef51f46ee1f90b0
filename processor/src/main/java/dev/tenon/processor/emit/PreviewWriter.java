package dev.tenon.processor.emit;

import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Loop;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes the preview of a row. It shows what the stage has anyway and asks for nothing more, so
 * that a run reads, keeps and rejects the same with previews as without.
 */
final class PreviewWriter {
  /** A record deeper than this is one cell. */
  private static final int DEEPEST_COLUMN = 3;

  private final Body body;
  private final Set<Var> elements = new HashSet<>();

  private PreviewWriter(Body body) {
    this.body = body;
  }

  static void write(Body body, RowOp.Preview preview) {
    body.when(
        Java.call("$L.previews($L)", body.valueOf(Var.TASK), preview.step()),
        () -> new PreviewWriter(body).cells("", preview.row(), 0));
  }

  private void cells(String path, Expr view, int depth) {
    if (view.type() instanceof Struct struct && depth < DEEPEST_COLUMN) {
      for (Field field : struct.fields()) {
        cells((depth == 0 ? "" : path + ".") + field.name(), Exprs.get(view, field), depth + 1);
      }
      return;
    }
    Expr shown = Exprs.isAbsent(view) ? null : shown(view);
    if (shown != null) {
      body.line(
          Java.call(
              "$L.preview($L, $L)",
              body.valueOf(Var.TASK),
              JavaText.literal(depth == 0 ? "value" : path),
              body.value(shown)));
    }
  }

  /** Something that prints as the view should, or null if the stage does not have it. */
  private @Nullable Expr shown(Expr view) {
    if (view instanceof Expr.Literal) {
      return view;
    }
    if (!(view.type().innermost() instanceof Shape) && isAtHand(view)) {
      return view;
    }
    if (view.type().isOptional()) {
      Expr present = Exprs.present(view);
      Expr inner = isAtHand(present) ? shown(Exprs.force(view)) : null;
      return inner == null ? null : Exprs.when(present, inner);
    }
    if (view.type().isCollection()) {
      Loop loop = Loop.over(view);
      elements.add(loop.expand().element());
      Expr inner = isAtHand(loop.expand().collection()) ? shown(loop.element()) : null;
      return inner == null
          ? null
          : new Expr.Gather(new Flow(new Flow.Once(), List.of(loop.expand())), inner, true);
    }
    return view.type() instanceof Shape shape ? fields(view, shape) : null;
  }

  private Expr fields(Expr view, Shape shape) {
    List<Expr> namesAndValues = new ArrayList<>();
    for (Field field : shape.fields()) {
      Expr value = shown(Exprs.get(view, field));
      if (value != null) {
        namesAndValues.addAll(List.of(Exprs.text(field.name()), value));
      }
    }
    return Snippet.of(Scalar.STRING, "$[Texts].fields($*)", namesAndValues.toArray(Expr[]::new));
  }

  private boolean isAtHand(Expr view) {
    if (view instanceof Var variable) {
      return body.has(variable) || elements.contains(variable);
    } else if (view instanceof Expr.Get get && body.valueOf(get) != null) {
      return true;
    } else if (view instanceof Expr.Get get && get.target().type() instanceof Shape shape) {
      return isAtHand(get.target())
          && body.unit.liveness.liveFields(shape).contains(shape.field(get.field()));
    } else if (view instanceof Expr.Each each) {
      elements.add(each.element());
    }
    return view.operands().stream().allMatch(this::isAtHand);
  }
}
