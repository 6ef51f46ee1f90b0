package dev.tenon.processor.check.expr;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.MissingField;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.Usage;
import dev.tenon.processor.check.fold.Aggregating;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fields, {@code $parameters}, {@code it}, and paths into any of them. */
final class References {
  private References() {}

  /**
   * What a reference leads to.
   *
   * @param owner the scope on whose row the path starts, if it starts on one
   */
  private record Found(Expr value, @Nullable Field field, @Nullable Scope owner) {}

  static boolean isReference(ParsedExpr node) {
    return node instanceof ParsedExpr.FieldName
        || node instanceof ParsedExpr.Access
        || node instanceof ParsedExpr.Parameter
        || node instanceof ParsedExpr.It;
  }

  static Expr check(Scope scope, ParsedExpr node) {
    return element(scope, node, Exprs.listed(read(scope, node, find(scope, node))));
  }

  static Expr asItIs(Scope scope, ParsedExpr node) {
    return element(scope, node, read(scope, node, find(scope, node)));
  }

  /** The list itself. Only the lists on the way to it are gone through. */
  static Expr whole(Scope scope, ParsedExpr node) {
    Found plain = find(scope.withIteration(null), node);
    boolean endsInList = plain.field != null && Sequences.is(plain.field.type().required());
    return read(scope, node, scope.iteration() != null && endsInList ? find(scope, node) : plain);
  }

  private static Expr read(Scope scope, ParsedExpr node, Found found) {
    Usage usage = scope.context().usage();
    usage.useFieldsOf(found.value.type());
    if (found.field != null) {
      usage.use(found.field.origin());
    }
    FieldPath path = node.asPath();
    if (found.owner != null && path != null) {
      found.owner.reads().accept(path);
    }
    return found.value;
  }

  private static Found find(Scope scope, ParsedExpr node) {
    Found found = lookUp(scope, node);
    String key = Narrowing.key(node);
    boolean present =
        scope.present().contains(key)
            || (found.owner != null && found.owner.present().contains(key));
    Expr value = Expressions.sound(found.value);
    return new Found(present ? Exprs.force(value) : value, found.field, found.owner);
  }

  private static Found lookUp(Scope scope, ParsedExpr node) {
    Context context = scope.context();
    if (node instanceof ParsedExpr.FieldName name) {
      return field(scope, name.name());
    }
    if (node instanceof ParsedExpr.Parameter parameter) {
      return new Found(context.bindings().value(scope, parameter.name(), node.span()), null, null);
    }
    if (node instanceof ParsedExpr.It) {
      if (scope.it() == null) {
        throw new Mistake(
            Code.MISPLACED,
            node.span(),
            "`it` means something only in `set`, where it is the old value",
            "name the field instead; if its name is it, put that in backticks");
      }
      return new Found(scope.it(), null, null);
    }
    if (!(node instanceof ParsedExpr.Access access)) {
      return new Found(Expressions.check(scope, node), null, null);
    }
    Found target = find(scope, access.target());
    if (target.field != null) {
      context.usage().use(target.field.origin());
    }
    Expr holder =
        element(
            scope,
            access.target(),
            scope.iteration() == null ? target.value : Exprs.listed(target.value));
    FieldPath path = access.target().asPath();
    List<String> parent = path != null ? path.texts() : List.of(access.target().span().text());
    refuseSize(access, holder.type());
    refuseAccessor(access, holder.type());
    Field field = Paths.step(scope, parent, holder.type(), access.name());
    return new Found(trusted(context, field, Paths.valueOf(holder, field)), field, target.owner);
  }

  /** Other languages have {@code name.length} and {@code lines.size}. */
  private static void refuseSize(ParsedExpr.Access access, Type holder) {
    Type type = holder.required();
    String name = access.name().text();
    if ((name.equals("length") || name.equals("size"))
        && (type.isText() || type.isCollection())
        && !(type.innermost() instanceof Struct struct && struct.field(name) != null)) {
      throw new Mistake(
          Code.UNKNOWN_FIELD,
          access.name().span(),
          "there is no field `" + access.span().text() + "`",
          Advice.meant(
              access.span(),
              (type.isText() ? "length(" : "size(") + access.target().span().text() + ")"));
    }
  }

  /** pandas has {@code day.dt.year} and {@code name.str.lower()}, and Python {@code day.year}. */
  private static void refuseAccessor(ParsedExpr.Access access, Type holder) {
    String name = access.name().text();
    String function = Map.of("dt", "year", "str", "lower").getOrDefault(name, name);
    FunctionKind kind = FunctionKind.of(function);
    if (holder.required() instanceof Scalar
        && kind != null
        && kind.group() != FunctionKind.Group.AGGREGATE) {
      throw new Mistake(
          Code.NOT_A_RECORD,
          access.name().span(),
          "`" + access.target().span().text() + "` is " + holder + ", which is not a record",
          "call a function on it, as in " + function + "(" + access.target().span().text() + ")");
    }
  }

  private static Found field(Scope scope, Name name) {
    Aggregating aggregating = scope.aggregating();
    Field ofRows = aggregating == null ? null : aggregating.rows().struct().field(name.text());
    if (ofRows != null && scope.struct().field(name.text()) == null) {
      scope.context().usage().use(ofRows.origin(), ofRows.type());
      scope.context().observer().field(name, ofRows);
      throw new Mistake(
          Code.NOT_AGGREGATED,
          name.span(),
          "`" + name + "` has a value for each row, but one for the whole group is needed here",
          new Advice(
              "put it in an aggregate, such as first("
                  + name
                  + "), or add it to the fields after `by`",
              Mend.call("first", name.span())));
    }
    Scope owner = scope.owner(name.text());
    if (owner == null) {
      Scope shown = aggregating == null ? scope : aggregating.rows();
      throw MissingField.in(shown, List.of(), shown.struct(), name);
    }
    Field field = requireNonNull(owner.struct().field(name.text()));
    scope.context().observer().field(name, field);
    return new Found(trusted(scope.context(), field, Exprs.get(owner.row(), field)), field, owner);
  }

  /** A step that failed may have been meant to change this field's type. */
  private static Expr trusted(Context context, Field field, Expr value) {
    return context.doubts(field.name()) ? Exprs.ERROR : value;
  }

  /** Inside an aggregate of one row's lists, a list stands for each of its elements in turn. */
  private static Expr element(Scope scope, ParsedExpr node, Expr value) {
    Iteration iteration = scope.iteration();
    if (iteration == null || !value.type().required().isCollection()) {
      return value;
    }
    // The loop runs outside the condition that this reference stands in.
    Expr element =
        iteration.open(
            Narrowing.key(node),
            node.span(),
            () ->
                scope.present().isEmpty()
                    ? value
                    : Exprs.listed(find(scope.assumingNothing(), node).value));
    return scope.present().contains(Narrowing.key(node))
            && !value.type().isOptional()
            && !iteration.wasOptional(Narrowing.key(node))
        ? Exprs.force(element)
        : element;
  }
}
