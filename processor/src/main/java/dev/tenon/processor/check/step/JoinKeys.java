package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.bind.CommonType;
import dev.tenon.processor.check.expr.Operands;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The pairs after {@code on}, each with the type in which its two sides are compared. */
record JoinKeys(List<Step.KeyPair> pairs, List<Type> types, Span span) {
  private static final Set<Code> MISSING =
      Set.of(Code.UNKNOWN_FIELD, Code.FIELD_REMOVED, Code.FIELD_RENAMED);

  static JoinKeys of(Pipeline rows, Pipeline other, Name otherName, List<Step.KeyPair> pairs) {
    int mistakes = rows.context().mistakes();
    List<Type> types = new ArrayList<>();
    for (Step.KeyPair pair : pairs) {
      try {
        types.add(type(rows, other, otherName, pair));
      } catch (Mistake mistake) {
        rows.scope().report(mistake);
      }
    }
    if (rows.context().mistakes() > mistakes) {
      throw Mistake.followOn();
    }
    return new JoinKeys(pairs, types, otherName.span());
  }

  private static Type type(Pipeline rows, Pipeline other, Name otherName, Step.KeyPair pair) {
    String leftName = pair.left().texts().get(0);
    String rightName = pair.right().texts().get(0);
    Struct own = rows.scope().struct();
    Struct theirs = other.scope().struct();
    if ((own.field(leftName) == null || theirs.field(rightName) == null)
        && own.field(rightName) != null
        && theirs.field(leftName) != null) {
      throw new Mistake(
          Code.KEY_MISMATCH,
          pair.left().span().to(pair.right().span()),
          "the keys are the wrong way round: the left one is this side's, and the right one is from `"
              + otherName
              + "`",
          Advice.meant(
              pair.left().span().to(pair.right().span()), pair.right() + " == " + pair.left()));
    }
    Type left = side(rows.scope(), pair.left());
    Type right = inOther(otherName, () -> side(other.scope(), pair.right()));
    Type common = CommonType.of(left.required(), right.required());
    // Large longs that differ could be the same double.
    boolean lossy =
        common == Scalar.DOUBLE
            && (left.required() == Scalar.LONG || right.required() == Scalar.LONG);
    if (common == null || lossy) {
      throw new Mistake(
          Code.KEY_MISMATCH,
          pair.left().span().to(pair.right().span()),
          "the key `"
              + pair.left()
              + "` is "
              + left
              + ", but `"
              + pair.right()
              + "` in `"
              + otherName
              + "` is "
              + right,
          lossy ? "convert one side first, with toLong or toDouble" : Operands.mend(left, right));
    }
    return common;
  }

  private static Type side(Scope scope, FieldPath path) {
    Type type = Paths.read(scope, path).value().type();
    if (scope.context().doubts(path.last().text())) {
      throw Mistake.followOn();
    }
    if (Paths.crossesList(scope, path.parent())) {
      throw new Mistake(
          Code.KEY_MISMATCH,
          path.span(),
          "the key `" + path + "` lies inside a list",
          "explode `" + path.parent() + "` first, or do this `within` it");
    }
    return type;
  }

  /** Says of a missing field that it is the other collection that lacks it. */
  static <T> T inOther(Name other, Supplier<T> lookUp) {
    try {
      return lookUp.get();
    } catch (Mistake mistake) {
      Diagnostic found = mistake.diagnostic();
      if (found == null || !MISSING.contains(found.code())) {
        throw mistake;
      }
      List<String> notes =
          found.notes().stream()
              .map(note -> note.replace("fields here:", "fields of `" + other + "`:"))
              .toList();
      throw new Mistake(
          new Diagnostic(
              found.code(),
              found.message().replace(" at this step", "") + " in `" + other + "`",
              found.span(),
              notes,
              found.mends()));
    }
  }

  List<Expr> left(Pipeline rows) {
    return values(rows, Step.KeyPair::left);
  }

  List<Expr> right(Pipeline other) {
    return values(other, Step.KeyPair::right);
  }

  private List<Expr> values(Pipeline side, Function<Step.KeyPair, FieldPath> path) {
    List<Expr> values = new ArrayList<>();
    for (int i = 0; i < pairs.size(); i++) {
      Member key = Paths.read(side.scope(), path.apply(pairs.get(i)));
      side.context().log().decidesBy(key.value(), Use.JOIN);
      values.add(
          side.operations()
              .temporary(key.name(), Operands.as(side.scope(), key.value(), types.get(i), span)));
    }
    return values;
  }

  /** The left keys, as fields with these values. */
  GroupKeys named(Pipeline rows, List<Expr> values) {
    List<FieldPath> paths = pairs.stream().map(Step.KeyPair::left).toList();
    return new GroupKeys(
        paths,
        IntStream.range(0, paths.size())
            .mapToObj(i -> Paths.member(rows.scope(), paths.get(i)).with(values.get(i)))
            .toList());
  }
}
