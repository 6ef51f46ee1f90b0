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

  /** What Java, SQL and pandas call them. */
  static final Map<String, String> ELSEWHERE =
      Map.ofEntries(
          Map.entry("avg", "mean"),
          Map.entry("average", "mean"),
          Map.entry("std", "stddev"),
          Map.entry("len", "length"),
          Map.entry("touppercase", "upper"),
          Map.entry("tolowercase", "lower"),
          Map.entry("strip", "trim"),
          Map.entry("substr", "substring"),
          Map.entry("tostring", "toText"),
          Map.entry("str", "toText"),
          Map.entry("parseint", "toInt"),
          Map.entry("coalesce", "a ?? b"),
          Map.entry("ifnull", "a ?? b"),
          Map.entry("isnull", "x == null"),
          Map.entry("if", "c ? a : b"),
          Map.entry("join", "joinText"),
          Map.entry("ln", "log"),
          Map.entry("power", "pow"),
          Map.entry("get", "at"));

  private Builtins() {}
}
