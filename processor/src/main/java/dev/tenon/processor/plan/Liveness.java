package dev.tenon.processor.plan;

import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.TypedMethod;
import dev.tenon.processor.typed.Var;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Which variables, fields of shapes and helpers a descriptor's results depend on. The rest is never
 * generated, unless computing it can fail.
 */
public final class Liveness {
  private final Set<Var> variables = new HashSet<>();
  private final Map<Shape, Set<String>> fields;
  private final Set<Helper> helpers = new LinkedHashSet<>();
  private final Set<Helper> warning = new HashSet<>();
  private final Set<Helper> onInstance;
  private final Map<ClassType, Set<String>> requiredProperties = new LinkedHashMap<>();
  private boolean changed;

  private Liveness() {
    this(new HashMap<>(), new HashSet<>());
  }

  private Liveness(Map<Shape, Set<String>> fields, Set<Helper> onInstance) {
    this.fields = fields;
    this.onInstance = onInstance;
  }

  /** For code that has no steps, and so no variables or shapes. */
  public static Liveness none() {
    return new Liveness();
  }

  static Liveness of(List<TypedMethod> methods) {
    Liveness liveness = new Liveness();
    do {
      liveness.changed = false;
      methods.forEach(liveness::visit);
      // The set grows on the way, as helpers call others.
      for (Helper helper : List.copyOf(liveness.helpers)) {
        liveness.visit(helper);
      }
    } while (liveness.changed);
    return liveness;
  }

  /**
   * Visits what a value needs of some operations before it, which may be part of a stage or a
   * rewritten one. Their variables count as live from then on.
   *
   * @return which variables are live within just those
   */
  Liveness within(List<RowOp> operations, Expr value, Consumer<Expr> visitor) {
    Liveness own = new Liveness(fields, onInstance);
    Walk walk =
        new Walk(
            own,
            part -> {
              if (part instanceof Var variable) {
                own.variables.add(variable);
              }
              visitor.accept(part);
            });
    walk.expression(value);
    walk.operations(operations);
    variables.addAll(own.variables);
    return own;
  }

  public boolean isLive(RowOp operation) {
    if (operation instanceof RowOp.Do call) {
      // A state has its keys already. They are fed only to show where they come from.
      Accumulator fed = Accumulator.fedBy(call.call());
      return fed != Accumulator.NUMBER_KEY && fed != Accumulator.TEXT_KEY;
    }
    return !(operation instanceof RowOp.Let let)
        || isLive(let.variable())
        || Effects.canFail(let.value());
  }

  public boolean isLive(Var variable) {
    return variables.contains(variable);
  }

  public List<Field> liveFields(Shape shape) {
    Set<String> live = fields.getOrDefault(shape, Set.of());
    return shape.fields().stream().filter(field -> live.contains(field.name())).toList();
  }

  /** The values of a shape's live fields. */
  public List<Expr> liveOperands(Expr.Make make, Shape shape) {
    Set<String> live = fields.getOrDefault(shape, Set.of());
    return IntStream.range(0, shape.fields().size())
        .filter(i -> live.contains(shape.fields().get(i).name()))
        .mapToObj(make.operands()::get)
        .toList();
  }

  /** Whether some other generated code calls the helper. */
  public boolean isCalled(Helper helper) {
    return helpers.contains(helper);
  }

  /** Whether the helper has to be told where warnings go. */
  public boolean warns(Helper helper) {
    return warning.contains(helper);
  }

  /** Whether the helper uses what the descriptor needs, and so cannot be static. */
  public boolean needsInstance(Helper helper) {
    return onInstance.contains(helper);
  }

  /** The properties of classes that are read, and must not be null. */
  Map<ClassType, Set<String>> requiredProperties() {
    return requiredProperties;
  }

  private void visit(TypedMethod method) {
    if (method instanceof TypedMethod.InPlace inPlace) {
      visit(inPlace.entry());
    } else {
      walk((TypedMethod.Staged) method, this::need);
    }
  }

  /** Visits what will be generated for a method's stages. */
  void walk(TypedMethod.Staged staged, Consumer<Expr> visitor) {
    Walk walk = new Walk(this, visitor);
    Set<Flow.Head> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Flow.Feed> pending = new ArrayDeque<>(List.of(staged.result()));
    staged
        .tables()
        .forEach(table -> pending.add(new Flow.Feed(new Flow(table, List.of()), Exprs.TRUE)));
    while (!pending.isEmpty()) {
      Flow.Feed feed = pending.remove();
      walk.expression(feed.row());
      walk.operations(feed.flow().operations());
      Flow.Head head = feed.flow().head();
      if (seen.add(head)) {
        walk.head(head);
        head.feeds().forEach(pending::addFirst);
      }
    }
  }

  private void visit(Helper helper) {
    new Walk(
            this,
            value -> {
              need(value);
              if (value.equals(Var.WARNINGS)
                  || (value instanceof Expr.Invoke invoke && warns(invoke.helper()))) {
                changed |= warning.add(helper);
              }
              if (value == Var.SELF) {
                changed |= onInstance.add(helper);
              }
            })
        .expression(helper.body());
  }

  private void need(Expr value) {
    if (value instanceof Var variable) {
      changed |= variables.add(variable);
    } else if (value instanceof Expr.Get get && get.target().type() instanceof Shape shape) {
      need(shape, get.field());
    } else if (value instanceof Expr.Get get
        && get.target().type() instanceof ClassType object
        && !get.type().isOptional()) {
      requiredProperties.computeIfAbsent(object, unused -> new HashSet<>()).add(get.field());
    } else if (value instanceof Expr.Invoke invoke) {
      changed |= helpers.add(invoke.helper());
    } else if (value instanceof Expr.Reference reference) {
      changed |= helpers.add(reference.helper());
    } else if (value instanceof Expr.Op && value.type() instanceof Type.SetType) {
      // A set tells its elements apart by all their fields.
      for (Type part : value.type().reachable()) {
        if (part instanceof Shape shape) {
          shape.names().forEach(name -> need(shape, name));
        }
      }
    }
  }

  private void need(Shape shape, String field) {
    changed |= fields.computeIfAbsent(shape, unused -> new HashSet<>()).add(field);
  }
}
