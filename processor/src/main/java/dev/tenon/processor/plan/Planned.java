package dev.tenon.processor.plan;

import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.typed.TypedMethod;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The way into this stage: a descriptor that is ready to be written as Java, unless there are
 * findings.
 *
 * @param graphs the last operator of each method that an engine runs
 */
public record Planned(
    Descriptor descriptor,
    List<TypedMethod> methods,
    Map<Method, Operator> graphs,
    Liveness liveness,
    List<Finding> findings) {
  public static Planned of(Descriptor descriptor, List<TypedMethod> checked) {
    List<TypedMethod> methods = checked.stream().map(new NullCheckFusion()::apply).toList();
    Liveness liveness = Liveness.of(methods);
    Map<Method, Operator> graphs = new HashMap<>();
    List<Finding> findings = new ArrayList<>();
    for (TypedMethod method : methods) {
      if (method instanceof TypedMethod.Staged staged) {
        Operator result = new StageCutter(liveness, staged).result();
        graphs.put(method.method(), result);
        findings.addAll(KeptRows.check(liveness, method.method(), result));
      }
    }
    return new Planned(descriptor, methods, graphs, liveness, findings);
  }
}
