package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A built-in function.
 *
 * @param usage its form, such as {@code round(x[, digits])}. It gives the name and the number of
 *     arguments; one called {@code list} is wanted whole.
 */
public record Builtin(String usage, Function<Arguments, Expr> lowering) {
  public String name() {
    return usage.substring(0, usage.indexOf('('));
  }

  Expr call(Scope scope, ParsedExpr.Call call) {
    requireArity(scope, call, usage);
    List<Expr> values = new ArrayList<>();
    for (ParsedExpr argument : call.arguments()) {
      boolean whole =
          usage.startsWith(name() + "(list") && (values.isEmpty() || usage.endsWith("...)"));
      values.add(
          whole
              ? Exprs.listed(Expressions.list(scope, argument))
              : Expressions.check(scope, argument));
    }
    return lowering.apply(new Arguments(scope, call, usage, Expressions.sound(values)));
  }

  /** Refuses a call with too few or too many arguments for a form. */
  public static void requireArity(Scope scope, ParsedExpr.Call call, String usage) {
    String parameters = usage.substring(usage.indexOf('(') + 1, usage.length() - 1);
    int least = count(parameters.split("\\[|, \\.\\.\\.", -1)[0]);
    int most = parameters.endsWith("...") ? Integer.MAX_VALUE : count(parameters);
    int given = call.arguments().size();
    if (given < least || given > most) {
      Calls.checkParts(scope, call);
      String name = call.name().text();
      Diagnostic wrong =
          Diagnostic.of(
              Code.BAD_CALL,
              call.span(),
              "`" + name + "` does not take " + Arguments.count(given),
              "the form is: " + usage);
      String meant = given > most ? Map.of("min", "least", "max", "greatest").get(name) : null;
      throw new Mistake(
          meant == null
              ? wrong
              : wrong.withNote("to compare values of one row, use " + meant + "(a, b)"));
    }
  }

  private static int count(String parameters) {
    return parameters.isEmpty() ? 0 : parameters.split(",", -1).length;
  }
}
