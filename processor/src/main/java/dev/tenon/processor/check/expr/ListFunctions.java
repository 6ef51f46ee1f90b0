package dev.tenon.processor.check.expr;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Operations;
import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions of lists. */
final class ListFunctions {
  private ListFunctions() {}

  static Expr lower(Arguments in) {
    return switch (in.function()) {
      case SIZE -> size(in);
      case AT -> at(in);
      case ZIP -> zip(in);
      case RANGE -> range(in);
      default -> throw in.notLowered();
    };
  }

  private static Expr size(Arguments in) {
    in.require(0, in.type(0).isCollection() || in.type(0) instanceof Type.MapType, "a list");
    return Exprs.lift(
        in.get(0), list -> Exprs.size(list instanceof Expr.Each each ? each.list() : list));
  }

  private static Expr range(Arguments in) {
    boolean ofLiterals = in.values().stream().allMatch(end -> Literals.suits(end, Scalar.DATE));
    Type common = ofLiterals ? Scalar.DATE : in.alike().get(0).type().required();
    for (int i = 0; i < 2; i++) {
      in.require(
          i,
          ofLiterals || in.type(i).fitsLong() || common == Scalar.DATE,
          TimeFunctions.isTemporal(common) ? "a date" : "a whole number");
    }
    Type type = common.fitsLong() ? Arithmetic.promoted(common) : common;
    return in.apply(new Type.ListType(type), in.as(0, type), in.as(1, type));
  }

  private static Expr at(Arguments in) {
    return at(in.list(0), in.whole(1));
  }

  static Expr at(Expr list, Expr index) {
    Type element = requireNonNull(list.type().required().element());
    Type found = element.isOptional() ? element : element.optional();
    return Exprs.lift(
        List.of(list, index),
        known -> Exprs.open(Exprs.call(FunctionKind.AT, found, known.get(0), known.get(1))));
  }

  private static Expr zip(Arguments in) {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < in.size(); i++) {
      String name = nameOf(in.call().arguments().get(i));
      if (name == null || names.contains(name)) {
        throw new Mistake(
            Code.BAD_CALL,
            in.span(i),
            "`zip` names each field after its list, so every list needs a name of its own",
            "give it one in an earlier step: add name = " + in.span(i).text());
      }
      names.add(name);
    }
    return Exprs.lift(
        IntStream.range(0, in.size()).mapToObj(in::list).toList(),
        lists -> zip(in.scope().context(), names, lists));
  }

  private static Expr zip(Context context, List<String> names, List<Expr> lists) {
    Operations operations = new Operations(context);
    List<Expr> held = lists.stream().map(list -> operations.hold("list", list)).toList();
    Expr size = Exprs.size(held.get(0));
    for (Expr other : held.subList(1, held.size())) {
      size = CollectionOperation.SAME_SIZE.of(Scalar.INT, size, Exprs.size(other));
    }
    Var index = operations.range("i", size);
    List<Member> fields = new ArrayList<>();
    for (int i = 0; i < held.size(); i++) {
      fields.add(
          new Member(
              names.get(i),
              operations.temporary(names.get(i), Exprs.elementAt(held.get(i), index)),
              Origin.fresh()));
    }
    return new Expr.Gather(
        new Flow(new Flow.Once(), operations.list()), Member.shape(fields), true);
  }

  private static @Nullable String nameOf(ParsedExpr node) {
    if (node instanceof ParsedExpr.Access access) {
      return access.name().text();
    }
    if (node instanceof ParsedExpr.Parameter parameter) {
      return parameter.name();
    }
    return node instanceof ParsedExpr.FieldName field ? field.name().text() : null;
  }
}
