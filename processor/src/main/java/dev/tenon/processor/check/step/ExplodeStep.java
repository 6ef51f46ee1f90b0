package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.check.expr.Maps;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Use;
import java.util.List;

/** {@code explode}. An absent list is one with no elements. */
final class ExplodeStep {
  private ExplodeStep() {}

  static void check(Pipeline rows, Step.Explode step) {
    FieldPath path = step.path();
    Member list = Paths.member(rows.scope(), path);
    boolean isMap = Expressions.sound(list.value()).type().required() instanceof Type.MapType;
    Expr value =
        rows.operations()
            .temporary(
                list.name(), isMap ? Maps.entries(list.value()) : Exprs.listed(list.value()));
    if (rows.context().doubts(list.name())) {
      throw Mistake.followOn();
    }
    if (Paths.crossesList(rows.scope(), path.parent())) {
      throw new Mistake(
          Code.NOT_A_LIST,
          path.span(),
          "`" + path + "` lies inside another list",
          "explode `" + path.parent() + "` first, or do this `within` it");
    }
    if (!value.type().required().isCollection()) {
      throw new Mistake(
          Code.NOT_A_LIST,
          path.span(),
          "`" + path + "` is " + value.type() + ", but `explode` needs a list",
          value.type().required().isText()
              ? "split it first: set " + path + " = split(it, \",\")"
              : value.type().required() instanceof Struct
                  ? "to raise the fields of a record, use `unnest`"
                  : "name a field that is a List, a Set or a Map");
    }
    rows.context().log().decidesBy(Exprs.size(value), Use.FILTER);
    Expr element = step.outer() ? outer(rows, value) : inner(rows, value);
    rows.setCount(Pipeline.Count.MANY);
    rows.context().assigned(list.origin(), path.span());
    Edits.edit(
        rows,
        path.parent(),
        place -> {
          List<Member> members = place.members();
          members.set(place.indexOf(path.last()), list.with(element));
          return members;
        });
  }

  private static Expr inner(Pipeline rows, Expr list) {
    rows.filter(Exprs.present(list));
    return rows.expand(Exprs.force(list));
  }

  private static Expr outer(Pipeline rows, Expr value) {
    Expr list =
        value.type().required() instanceof Type.SetType
            ? Exprs.each(Exprs.force(value), element -> element)
            : Exprs.force(value);
    return rows.operations()
        .expand(
            Exprs.orOneAbsent(
                Exprs.choose(Exprs.present(value), list, new Expr.ListOf(list.type(), List.of()))));
  }
}
