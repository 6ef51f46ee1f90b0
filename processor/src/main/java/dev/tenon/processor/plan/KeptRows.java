package dev.tenon.processor.plan;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Refuses an opaque value where an engine has to keep rows, as it may then write them to disk. */
final class KeptRows {
  private final Liveness liveness;
  private final Set<Operator> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Type> seenTypes = new HashSet<>();
  private final Map<String, Type> opaque = new LinkedHashMap<>();

  private KeptRows(Liveness liveness) {
    this.liveness = liveness;
  }

  static List<Finding> check(Liveness liveness, Method method, Operator result) {

    KeptRows kept = new KeptRows(liveness);
    if (method.streams()) {
      kept.visit(result);
    }
    return kept.opaque.entrySet().stream()
        .map(
            field ->
                Diagnostic.of(
                    Code.UNSUPPORTED_TYPE,
                    null,
                    (field.getKey().equals(field.getValue().toString())
                            ? "the row"
                            : "`" + field.getKey() + "`")
                        + " is "
                        + field.getValue()
                        + ", which cannot be kept while rows are sorted, grouped or joined",
                    "remove or convert it before that step, or take and return Lists, which stay in memory"))
        .map(diagnostic -> new Finding(method.location(), diagnostic))
        .toList();
  }

  private void visit(Operator operator) {
    if (!seen.add(operator)) {
      return;
    }
    if (operator instanceof Operator.Fold fold) {
      fold.table().keyTypes().stream()
          .flatMap(key -> key.reachable().stream())
          .filter(Type::isOpaque)
          .forEach(type -> keep("a key", type));
      fold.table()
          .slots()
          .forEach(
              slot ->
                  ((Type.Opaque) slot.initial().type())
                      .arguments()
                      .forEach(type -> keep("a value", type)));
    } else if (operator instanceof Operator.Sort) {
      keep("a value", operator.rows());
    }
    operator.inputs().forEach(this::visit);
  }

  private void keep(String name, Type type) {
    if (type.isOpaque()) {
      opaque.putIfAbsent(name, type);
    } else if (type instanceof Struct struct) {
      if (seenTypes.add(struct)) {
        (struct instanceof Shape shape ? liveness.liveFields(shape) : struct.fields())
            .forEach(field -> keep(field.name(), field.type()));
      }
    } else {
      type.parts().forEach(part -> keep(name, part));
    }
  }
}
