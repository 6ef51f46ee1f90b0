package dev.tenon.processor.outline;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Use;
import dev.tenon.processor.typed.Var;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Runs one body on traces in place of values. It knows the few operators and no step, so what it
 * finds is what the generated code does.
 */
final class Tracer {
  /** Of a group's number in a table. It rests on the keys, which are noted as the step's own. */
  private static final Trace PLACE = new Trace(Set.of(), Map.of());

  private final Definitions definitions;
  private final BiFunction<Expr.Invoke, List<Trace>, Trace> calls;
  private final Map<Expr, Trace> known = new HashMap<>();

  /** A view is traced again after every step, and must give the same values each time. */
  private final Map<List<Value.Part>, Value> guarded = new HashMap<>();

  /** The function traces a call of a generated method, given its arguments. */
  Tracer(Definitions definitions, BiFunction<Expr.Invoke, List<Trace>, Trace> calls) {
    this.definitions = definitions;
    this.calls = calls;
  }

  void bind(Var variable, Trace trace) {
    known.put(variable, trace);
  }

  Trace of(Expr value) {
    if (value instanceof Var variable) {
      return ofVariable(variable);
    } else if (value instanceof Expr.Get get) {
      return of(get.target()).get(get.field());
    } else if (value instanceof Expr.Make make) {
      return struct(make.type().names(), make.operands());
    } else if (value instanceof Expr.Build build) {
      return struct(
          build.recipe().properties().stream().map(Property::name).toList(), build.operands());
    } else if (value instanceof Expr.Updated updated) {
      return struct(
          List.copyOf(updated.written().keySet()), List.copyOf(updated.written().values()));
    } else if (value instanceof Expr.Present present) {
      return new Trace(of(present.value()).own(), null);
    } else if (value instanceof Expr.If choice) {
      return choice(choice);
    } else if (value instanceof Expr.Each each) {
      Trace list = of(each.list());
      bind(each.element(), list);
      return sized(of(each.view()), List.of(list));
    } else if (value instanceof Expr.Gather gather) {
      return sized(of(gather.row()), each(Definitions.loopsOf(gather.flow())));
    } else if (value instanceof Expr.Invoke call) {
      return calls.apply(call, each(call.operands()));
    } else if (value instanceof Expr.Op op) {
      return operation(op);
    }
    // The rest hold their operands as they are, or have none.
    return either(value.operands());
  }

  private Trace struct(List<String> names, List<Expr> values) {
    Map<String, Trace> fields = new LinkedHashMap<>();
    for (int i = 0; i < names.size(); i++) {
      fields.put(names.get(i), of(values.get(i)));
    }
    return new Trace(Set.of(), fields);
  }

  /** Those that it is made of come first, as a chain of variables may be deeper than the stack. */
  private Trace ofVariable(Var wanted) {
    if (known.containsKey(wanted)) {
      return known.get(wanted);
    }
    Deque<Var> pending = new ArrayDeque<>(List.of(wanted));
    Set<Var> opened = new HashSet<>();
    while (!pending.isEmpty()) {
      Var next = pending.getFirst();
      if (!known.containsKey(next) && opened.add(next)) {
        definitions.variablesIn(next).stream()
            .filter(part -> !opened.contains(part))
            .forEach(pending::push);
      } else {
        Trace unused = once(pending.pop(), () -> defined(next));
      }
    }
    return requireNonNull(known.get(wanted));
  }

  private Trace defined(Var variable) {
    Trace trace = either(definitions.of(variable));
    if (trace.equals(Trace.NONE) && definitions.isField(variable)) {
      // Such as a count, which reads no field. Later steps must still be able to tell it from
      // others.
      return Trace.of(new Value(List.of()));
    }
    return variable.type().isOptional() && trace.fields() != null && trace.own().isEmpty()
        ? trace.withOwn(Set.of(Value.match()))
        : trace;
  }

  private Trace once(Expr key, Supplier<Trace> trace) {
    Trace found = known.get(key);
    if (found == null) {
      // An accumulator may be asked whether it wants a row.
      known.put(key, Trace.NONE);
      found = trace.get();
      known.put(key, found);
    }
    return found;
  }

  private List<Trace> each(List<Expr> values) {
    List<Trace> traces = new ArrayList<>();
    for (Expr value : values) {
      traces.add(of(value));
    }
    return traces;
  }

  private Trace either(List<Expr> values) {
    return values.size() == 1
        ? of(values.get(0))
        : each(values).stream().reduce(Trace::or).orElse(Trace.NONE);
  }

  /** A list of records that has an element for each of some other lists'. */
  private static Trace sized(Trace element, List<Trace> lists) {
    if (element.fields() == null) {
      return element;
    }
    Set<Value> own = new LinkedHashSet<>(element.own());
    lists.forEach(list -> own.addAll(list.own()));
    return element.withOwn(own);
  }

  @SuppressWarnings("ReferenceEquality") // PLACE equals the trace of a record with no fields.
  private Trace choice(Expr.If choice) {
    Trace then = of(choice.then());
    if (then == PLACE) {
      return PLACE;
    }
    List<Value> condition = of(choice.condition()).all();
    if (Exprs.isAbsent(choice.otherwise())) {
      return isPresence(choice.condition())
          ? ifPresent(then, choice.condition(), condition)
          : then.map(own -> underCondition(own, condition));
    }
    if (choice.otherwise().equals(Exprs.FALSE) || choice.then().equals(Exprs.TRUE)) {
      // These are && and ||, whose first operand is as much a part of the result as the second.
      List<Value> all = new ArrayList<>(condition);
      all.addAll(then.all());
      all.addAll(of(choice.otherwise()).all());
      return Effects.isView(choice) ? new Trace(new LinkedHashSet<>(all), null) : computed(all);
    }
    Trace chosen = then.or(of(choice.otherwise()));
    return chosen.map(own -> made(parts(own, Use.COMPUTED, condition)));
  }

  private boolean isPresence(Expr condition) {
    List<Expr> parts =
        condition instanceof Var variable ? definitions.of(variable) : condition.operands();
    return condition instanceof Expr.Present
        || condition instanceof Expr.Literal
        || ((condition instanceof Expr.If || condition instanceof Var)
            && !parts.isEmpty()
            && parts.stream().allMatch(this::isPresence));
  }

  /** A value does not depend on the presence of itself, or of the record that it was taken from. */
  private Trace ifPresent(Trace value, Expr test, List<Value> condition) {
    List<Value> others = new ArrayList<>(condition);
    others.removeIf(each -> each.isMatch || value.own().contains(each));
    tested(test)
        .map(this::of)
        .filter(record -> !value.own().isEmpty() && record.all().containsAll(value.all()))
        .forEach(
            record -> others.removeIf(each -> each.parts.isEmpty() && record.own().contains(each)));
    Set<Value> own = new LinkedHashSet<>(underCondition(value.own(), others));
    condition.stream().filter(each -> each.isMatch).forEach(own::add);
    return value.withOwn(own);
  }

  private static Stream<Expr> tested(Expr test) {
    return test instanceof Expr.Present present
        ? Stream.of(present.value())
        : test.operands().stream().flatMap(Tracer::tested);
  }

  private Set<Value> underCondition(Set<Value> own, List<Value> condition) {
    return condition.isEmpty()
        ? own
        : Set.of(guarded.computeIfAbsent(parts(own, Use.COPIED, condition), Value::new));
  }

  private Trace operation(Expr.Op op) {
    List<Expr> operands = op.operands();
    if (operands.isEmpty()) {
      return Trace.NONE;
    }
    Expr first = operands.get(0);
    if (Definitions.isAccumulator(first)) {
      return once(first, () -> accumulated(first));
    } else if (first.type() instanceof Type.State) {
      return PLACE;
    }
    return switch (op.role()) {
      case CARRIES -> {
        List<Value> choosing = all(each(operands.subList(1, operands.size())));
        yield of(first).map(own -> underCondition(own, choosing));
      }
      case MEASURES -> computed(of(first).own());
      case COMPUTES, CALLS -> computed(all(each(operands)));
    };
  }

  private Trace accumulated(Expr accumulator) {
    Definitions.Feeding fed = definitions.feedingOf(accumulator);
    // One that keeps values, and has their type, may be given a key or a limit beside each.
    List<Type> kept = ((Type.Opaque) accumulator.type()).arguments();
    Trace values =
        either(
            fed.values().stream()
                .filter(value -> kept.isEmpty() || kept.contains(value.type()))
                .toList());
    if (!fed.values().isEmpty() && !definitions.isAggregate(accumulator)) {
      return values;
    }
    List<Value> condition = of(fed.when()).all();
    // Where no element is read, as in a count, the result still rests on the list's size.
    Set<Value> read = Value.behind(values.all());
    List<Value> sizes =
        each(fed.lists()).stream()
            .filter(list -> list.all().stream().noneMatch(read::contains))
            .flatMap(list -> list.own().stream())
            .toList();
    List<Value> choosing = Stream.concat(condition.stream(), sizes.stream()).toList();
    return fed.values().isEmpty()
        ? new Trace(made(parts(choosing, Use.AGGREGATED, List.of())), null)
        : values.map(own -> made(parts(own, definitions.useBy(accumulator), choosing)));
  }

  static List<Value> all(List<Trace> traces) {
    return traces.stream().flatMap(trace -> trace.all().stream()).distinct().toList();
  }

  static Trace computed(Collection<Value> from) {
    return new Trace(made(parts(from, Use.COMPUTED, List.of())), null);
  }

  private static Set<Value> made(List<Value.Part> parts) {
    return parts.isEmpty() ? Set.of() : Set.of(new Value(parts));
  }

  private static List<Value.Part> parts(Collection<Value> from, Use use, List<Value> condition) {
    boolean hasMore = from.stream().anyMatch(value -> !value.isMatch);
    return Stream.concat(
            from.stream()
                .filter(value -> !(hasMore && value.isMatch))
                .map(value -> new Value.Part(value, use)),
            condition.stream().map(value -> new Value.Part(value, Use.CONDITION)))
        .distinct()
        .toList();
  }
}
