package dev.tenon.processor.plan;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.TypeGraph;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.Links;
import dev.tenon.processor.typed.Operation;
import dev.tenon.processor.typed.Parts;
import dev.tenon.processor.typed.TypedMethod;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Which generated methods, and which of the user's own, each piece of code may come to call. */
final class CallGraph {
  private final Map<Helper, Reach> direct = new LinkedHashMap<>();
  private final Map<Method, Reach> ofMethods = new HashMap<>();

  /** The helpers that some code calls, its calls of other code, and its calls about links. */
  record Reach(Set<Helper> helpers, List<Expr.Op> foreign, List<Expr> links)
      implements Consumer<Expr> {
    Reach() {
      this(new LinkedHashSet<>(), new ArrayList<>(), new ArrayList<>());
    }

    @Override
    public void accept(Expr part) {
      if (part instanceof Expr.Invoke call) {
        helpers.add(call.helper());
      } else if (part instanceof Expr.Op op && op.role() == Operation.Role.CALLS) {
        foreign.add(op);
      } else if (Links.isCall(part)) {
        links.add(part);
      }
    }
  }

  CallGraph(List<TypedMethod> methods, Liveness liveness) {
    for (TypedMethod method : methods) {
      ofMethods.put(
          method.method(),
          reachOf(
              visitor -> {
                if (method instanceof TypedMethod.InPlace mapper) {
                  visitor.accept(mapper.entry().call());
                } else {
                  liveness.walk((TypedMethod.Staged) method, visitor);
                }
              }));
    }
  }

  List<Helper> helpers() {
    return List.copyOf(direct.keySet());
  }

  Reach reachOf(Method method) {
    return requireNonNull(ofMethods.get(method));
  }

  /** At any depth. */
  Reach reachOf(Consumer<Consumer<Expr>> code) {
    Reach reach = new Reach();
    code.accept(reach);
    Deque<Helper> pending = new ArrayDeque<>(reach.helpers);
    while (!pending.isEmpty()) {
      Reach next = directlyFrom(pending.remove());
      next.helpers.stream().filter(reach.helpers::add).forEach(pending::add);
      reach.foreign.addAll(next.foreign);
      reach.links.addAll(next.links);
    }
    return reach;
  }

  private Reach directlyFrom(Helper helper) {
    return direct.computeIfAbsent(
        helper,
        unused -> {
          Reach reach = new Reach();
          Parts.of(helper.body(), reach);
          return reach;
        });
  }

  boolean isRecursive(Helper helper) {
    return reachOf(
            visitor -> directlyFrom(helper).helpers.forEach(each -> visitor.accept(each.call())))
        .helpers
        .contains(helper);
  }

  /** Whether a call of other code is given something that holds one type, and gives the other. */
  static boolean mayMap(Expr.Op call, Type source, Type target) {
    return TypeGraph.from(call.type()).contains(target)
        && argumentsOf(call).anyMatch(argument -> TypeGraph.from(argument).contains(source));
  }

  static Stream<Type> argumentsOf(Expr.Op call) {
    return call.operands().get(1).operands().stream().map(Expr::type);
  }
}
