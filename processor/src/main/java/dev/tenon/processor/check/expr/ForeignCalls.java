package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Explains calls of what the language does not have: a method, or a function of another name. */
final class ForeignCalls {
  private static final String CLOCK = "steps never read the clock: pass the date as a parameter";

  /** What Java, SQL and pandas call them. */
  private static final Map<String, String> NAMES =
      Map.ofEntries(
          Map.entry("avg", "mean"),
          Map.entry("average", "mean"),
          Map.entry("std", "stddev"),
          Map.entry("nunique", "countDistinct"),
          Map.entry("len", "length"),
          Map.entry("touppercase", "upper"),
          Map.entry("tolowercase", "lower"),
          Map.entry("strip", "trim"),
          Map.entry("substr", "substring"),
          Map.entry("tostring", "toText"),
          Map.entry("str", "toText"),
          Map.entry("parseint", "toInt"),
          Map.entry("parselong", "toLong"),
          Map.entry("parsedouble", "toDouble"),
          Map.entry("getyear", "year"),
          Map.entry("join", "joinText"),
          Map.entry("ln", "log"),
          Map.entry("power", "pow"),
          Map.entry("get", "at"));

  /** Those whose work no function does here. */
  private static final Map<String, String> ADVICE =
      Map.ofEntries(
          Map.entry("coalesce", "write `a ?? b`"),
          Map.entry("ifnull", "write `a ?? b`"),
          Map.entry("orelse", "write `a ?? b`"),
          Map.entry("isnull", "write `x == null`"),
          Map.entry("ispresent", "write `x != null`"),
          Map.entry("isempty", "write `x == \"\"` for text, or `size(x) == 0` for a list"),
          Map.entry("equals", "write `a == b`, which compares by value"),
          Map.entry("isbefore", "write `a < b`"),
          Map.entry("isafter", "write `a > b`"),
          Map.entry("if", "write `c ? a : b`"),
          Map.entry("not", "write `!(c)`"),
          Map.entry("now", CLOCK),
          Map.entry("today", CLOCK));

  private ForeignCalls() {}

  static Mistake function(Scope scope, ParsedExpr.Call call) {
    Calls.checkParts(scope, call);
    String name = call.name().text();
    Method unbound =
        scope.context().library().descriptor().unbound().stream()
            .filter(method -> method.name().equals(name))
            .findFirst()
            .orElse(null);
    if (unbound != null) {
      String owner = unbound.owner().simple();
      return new Mistake(
          Code.UNKNOWN_FUNCTION,
          call.name().span(),
          "`" + name + "` is an instance method, and there is no " + owner + " to call it on",
          "make it static, or move " + owner + " from `uses` to `needs`");
    }
    Advice hint =
        call.arguments().isEmpty() && scope.owner(name) != null
            ? new Advice(
                "a field has no brackets: write `" + name + "`",
                Mend.path(call.span(), List.of(name)))
            : advice(name)
                .or(
                    () ->
                        meant(scope, name)
                            .map(function -> Advice.meant(call.name().span(), function)))
                .orElse(new Advice(howToDeclare(scope)));
    return new Mistake(
        Code.UNKNOWN_FUNCTION, call.name().span(), "there is no function `" + name + "`", hint);
  }

  static Mistake method(Scope scope, ParsedExpr.MethodCall node) {
    String name = node.call().name().text();
    String target = node.target().span().text();
    List<String> arguments =
        new ArrayList<>(node.call().arguments().stream().map(each -> each.span().text()).toList());
    boolean onClass =
        node.target() instanceof ParsedExpr.FieldName word
            && Character.isUpperCase(word.name().text().charAt(0))
            && scope.owner(word.name().text()) == null;
    boolean accessor = false;
    if (!onClass) {
      Expr value = Expressions.require(scope, node.target());
      accessor = value.type().innermost() instanceof Struct struct && struct.field(name) != null;
      arguments.add(0, target);
    }
    Optional<String> function =
        known(scope).contains(name) ? Optional.of(name) : meant(scope, name);
    Advice hint =
        accessor
            ? new Advice(
                "a field has no brackets: write `" + target + "." + name + "`",
                Mend.path(node.call().span(), List.of(name)))
            : advice(name)
                .or(
                    () ->
                        function.map(
                            f ->
                                Advice.meant(
                                    node.span(), f + "(" + String.join(", ", arguments) + ")")))
                .orElse(new Advice("call a function instead; " + howToDeclare(scope)));
    return new Mistake(
        Code.UNKNOWN_FUNCTION,
        node.call().name().span(),
        "steps call functions, not methods such as `." + name + "()`",
        hint);
  }

  private static Optional<Advice> advice(String name) {
    return Optional.ofNullable(ADVICE.get(name.toLowerCase(Locale.ROOT))).map(Advice::new);
  }

  private static Optional<String> meant(Scope scope, String name) {
    return Optional.ofNullable(NAMES.get(name.toLowerCase(Locale.ROOT)))
        .or(() -> NearMiss.of(name, known(scope)));
  }

  private static List<String> known(Scope scope) {
    Descriptor descriptor = scope.context().library().descriptor();
    List<String> known =
        new ArrayList<>(descriptor.functions().stream().map(Method::name).toList());
    descriptor.used().stream()
        .filter(other -> descriptor.uses().contains(other.name()))
        .forEach(other -> other.methods().forEach(method -> known.add(method.name())));
    known.addAll(FunctionKind.words(FunctionKind.Group.values()));
    return known;
  }

  private static String howToDeclare(Scope scope) {
    return "declare it as a static method of "
        + scope.context().library().descriptor().name().simple()
        + ", or of a class in @Transforms(uses = ...)";
  }
}
