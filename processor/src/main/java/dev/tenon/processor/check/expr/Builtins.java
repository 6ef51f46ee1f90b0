package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Checks a call of a built-in function against its form, and hands it to the class for its group.
 */
public final class Builtins {

  private Builtins() {}

  static Expr call(Scope scope, ParsedExpr.Call call, FunctionKind function) {
    requireArity(scope, call, function);
    String usage = function.usage();
    List<Expr> values = new ArrayList<>();
    for (ParsedExpr argument : call.arguments()) {
      // A parameter called `list` is wanted whole.
      boolean whole = usage.contains("(list") && (values.isEmpty() || usage.endsWith("...)"));
      values.add(
          whole
              ? Exprs.listed(Expressions.list(scope, argument))
              : Expressions.check(scope, argument));
    }
    Arguments in = new Arguments(scope, call, function, Expressions.sound(values));
    return switch (function.group()) {
      case TEXT -> TextFunctions.lower(in);
      case NUMBER -> NumberFunctions.lower(in);
      case TIME -> TimeFunctions.lower(in);
      case INSTANT -> InstantFunctions.lower(in);
      case CONVERSION -> CastFunctions.lower(in);
      case SOURCE -> SourceFunctions.lower(in);
      case LIST -> ListFunctions.lower(in);
      case AGGREGATE, WINDOW -> throw in.notLowered();
    };
  }

  /** Refuses a call with too few or too many arguments. */
  public static void requireArity(Scope scope, ParsedExpr.Call call, FunctionKind function) {
    String usage = function.usage();
    String parameters = usage.substring(usage.indexOf('(') + 1, usage.length() - 1);
    int least = count(parameters.split("\\[|, \\.\\.\\.", -1)[0]);
    int most = parameters.endsWith("...") ? Integer.MAX_VALUE : count(parameters);
    int given = call.arguments().size();
    if (given < least || given > most) {
      Calls.checkParts(scope, call);
      Diagnostic wrong =
          Diagnostic.of(
              Code.BAD_CALL,
              call.span(),
              "`" + function.word() + "` does not take " + Arguments.count(given),
              "the form is: " + usage);
      if (given == 0 && function == FunctionKind.SIZE && scope.aggregating() != null) {
        throw new Mistake(
            wrong.with(
                new Advice("to count rows, write count()", Mend.replace(call.span(), "count()"))));
      }
      String meant =
          given > most ? Map.of("min", "least", "max", "greatest").get(function.word()) : null;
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
