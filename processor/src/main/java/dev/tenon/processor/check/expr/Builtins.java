package dev.tenon.processor.check.expr;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The list of built-in functions. */
public final class Builtins {
  public static final Map<String, Builtin> ALL =
      Stream.of(
              TextFunctions.all(),
              NumberFunctions.all(),
              TimeFunctions.all(),
              CastFunctions.all(),
              ListFunctions.all())
          .flatMap(List::stream)
          .collect(
              Collectors.toMap(
                  Builtin::name, builtin -> builtin, (first, second) -> first, LinkedHashMap::new));

  private Builtins() {}
}
