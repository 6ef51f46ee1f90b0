package dev.tenon.processor.outline;

import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.TypedMethod;
import dev.tenon.processor.typed.TypedStep;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Follows values into the generated methods that a step calls: conversions, and other mappers. */
final class Calls {
  /** Mappers that call one another twice over would otherwise take exponential time. */
  private static final int MOST_FOLLOWED = 2000;

  private final Map<Helper, List<TypedStep>> steps = new HashMap<>();
  private final Map<Helper, Definitions> definitions = new HashMap<>();
  private final Deque<Helper> running = new ArrayDeque<>();
  private final List<Value.Part> deciders = new ArrayList<>();
  private int followed;

  Calls(List<TypedMethod> methods) {
    for (TypedMethod method : methods) {
      if (method instanceof TypedMethod.InPlace mapper) {
        steps.put(mapper.body(), mapper.steps());
      }
    }
  }

  /** A tracer for a method's own body. */
  Tracer enter(TypedMethod method) {
    if (method instanceof TypedMethod.InPlace mapper) {
      return new Tracer(definitionsOf(mapper.body()), this::call);
    }
    TypedMethod.Staged staged = (TypedMethod.Staged) method;
    Definitions own = new Definitions();
    own.add(staged.result());
    staged
        .tables()
        .forEach(table -> own.add(new Flow.Feed(new Flow(table, List.of()), Exprs.TRUE)));
    return new Tracer(own, this::call);
  }

  private Definitions definitionsOf(Helper helper) {
    return definitions.computeIfAbsent(
        helper,
        unused -> {
          Definitions own = new Definitions();
          own.add(helper.body());
          return own;
        });
  }

  /** Where a call is not followed, all of its result depends on all of its arguments. */
  private Trace call(Expr.Invoke call, List<Trace> arguments) {
    Helper helper = call.helper();
    if (arguments.stream().allMatch(argument -> argument.fields() == null)
        || running.contains(helper)
        || ++followed > MOST_FOLLOWED) {
      return Tracer.computed(Tracer.all(arguments));
    }
    running.push(helper);
    Tracer body = new Tracer(definitionsOf(helper), this::call);
    for (int i = 0; i < arguments.size(); i++) {
      body.bind(helper.parameters().get(i), arguments.get(i));
    }
    steps.getOrDefault(helper, List.of()).forEach(step -> trace(step, body));
    Trace result = body.of(helper.body());
    running.pop();
    return result;
  }

  /** The row after a step. What decides in it is kept for {@link #takeDeciders}. */
  Trace trace(TypedStep step, Tracer tracer) {
    for (TypedStep.Decider decider : step.deciders()) {
      for (Value value : tracer.of(decider.value()).all()) {
        deciders.add(new Value.Part(value, decider.use()));
      }
    }
    return tracer.of(step.row());
  }

  /** What has decided since the last call of this, in a step or in the mappers that it called. */
  List<Value.Part> takeDeciders() {
    List<Value.Part> taken = List.copyOf(deciders);
    deciders.clear();
    followed = 0;
    return taken;
  }
}
