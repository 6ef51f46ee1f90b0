package dev.tenon.processor.check.bind;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Gives each kind of conversion one generated method, which is how recursion ends. */
final class Helpers {
  private final Library library;
  private final Map<List<Object>, Made> made = new HashMap<>();

  private record Made(Helper helper, List<Mismatch> mismatches, List<Diagnostic> warnings) {}

  Helpers(Library library) {
    this.library = library;
  }

  /**
   * A call of the method for some values, of which the first is the source.
   *
   * @param kind tells apart the methods that take and give the same types
   * @param body is given a variable for each value
   */
  Expr call(
      Object kind,
      String name,
      List<Expr> values,
      Type result,
      Trail trail,
      BiFunction<List<Var>, Trail, Expr> body) {
    List<String> passed = library.declared().argumentsFor(values.get(0).type(), trail.caller());
    List<Expr> arguments = new ArrayList<>(values);
    passed.forEach(each -> arguments.add(trail.caller().valueOf(each)));
    List<Object> key =
        List.of(
            kind,
            arguments.stream().map(Expr::type).toList(),
            passed,
            result,
            trail.mode(),
            trail.purpose(),
            trail.ignores());
    Made known = made.get(key);
    if (known == null) {
      List<Var> parameters = new ArrayList<>();
      for (int i = 0; i < arguments.size(); i++) {
        Type type = arguments.get(i).type();
        parameters.add(
            new Var(i < values.size() ? hintFor(type) : passed.get(i - values.size()), type));
      }
      known =
          new Made(
              new Helper(name, parameters, result, true), new ArrayList<>(), new ArrayList<>());
      made.put(key, known);
      List<Mismatch> found = new ArrayList<>();
      List<Diagnostic> warnings = new ArrayList<>();
      Caller caller =
          Caller.inHelper(parameters.subList(values.size(), parameters.size()), warnings::add);
      known.helper.define(
          body.apply(parameters.subList(0, values.size()), trail.afresh(caller, found)));
      known.mismatches.addAll(found);
      known.warnings.addAll(warnings);
    }
    known.mismatches.forEach(
        mismatch -> trail.mismatches().add(mismatch.under(trail.path(), trail.origin())));
    known.warnings.forEach(trail.caller().warnings());
    return new Expr.Invoke(known.helper, arguments);
  }

  private static String hintFor(Type type) {
    if (Sequences.is(type)) {
      return "elements";
    }
    return type.required() instanceof Shape
        ? "fields"
        : type.required().toString().split("<", 2)[0];
  }
}
