package dev.tenon.processor.plan;

import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.Links;
import dev.tenon.processor.typed.TypedMethod;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The way into this stage: a descriptor that is ready to be written as Java, unless there are
 * findings.
 *
 * @param graphs the last operator of each method that an engine runs
 * @param linking the methods in which an object that is met twice is mapped once
 * @param recursive the methods that go as deep as their input does
 */
public record Planned(
    Descriptor descriptor,
    List<TypedMethod> methods,
    Map<Method, Operator> graphs,
    Set<Method> linking,
    Set<Method> recursive,
    Liveness liveness,
    List<Finding> findings) {
  public static Planned of(Descriptor descriptor, List<TypedMethod> written) {
    List<TypedMethod> checked = Joins.plan(written);
    CallGraph calls = new CallGraph(checked, Liveness.of(checked));
    Set<Helper> recursing =
        calls.helpers().stream().filter(calls::isRecursive).collect(Collectors.toSet());
    Set<Helper> linked = new Cycles(descriptor, calls).rewrite();
    Set<Method> linking = new HashSet<>();
    Set<Method> recursive = new HashSet<>();
    for (TypedMethod each : checked) {
      CallGraph.Reach reach = calls.reachOf(each.method());
      if (!reach.links().isEmpty()
          || !Collections.disjoint(reach.helpers(), linked)
          || reach.foreign().stream().anyMatch(Planned::mayLink)) {
        linking.add(each.method());
      }
      if (linking.contains(each.method())
          || !Collections.disjoint(reach.helpers(), recursing)
          || holdsRecursiveRecord(each.method().source())) {
        recursive.add(each.method());
      }
    }
    List<TypedMethod> methods = checked.stream().map(new NullCheckFusion()::apply).toList();
    Liveness liveness = Liveness.of(methods);
    Map<Method, Operator> graphs = new HashMap<>();
    List<Finding> findings = new ArrayList<>(NullableColumns.of(descriptor, liveness));
    for (TypedMethod method : methods) {
      if (method instanceof TypedMethod.Staged staged) {
        Operator result = new StageCutter(liveness, staged).result();
        graphs.put(method.method(), result);
        findings.addAll(KeptRows.check(liveness, method.method(), result));
      }
    }
    return new Planned(descriptor, methods, graphs, linking, recursive, liveness, findings);
  }

  private static boolean mayLink(Expr.Op call) {
    return CallGraph.argumentsOf(call)
        .anyMatch(type -> Links.mayCycle(type.innermost(), call.type().innermost()));
  }

  /** Validation goes through all of such a record. */
  public static boolean holdsRecursiveRecord(Type type) {
    return type.reachable().stream()
        .anyMatch(
            part ->
                part instanceof RecordType
                    && part.parts().stream().anyMatch(inner -> inner.reachable().contains(part)));
  }
}
