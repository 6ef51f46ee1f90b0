package dev.tenon.processor.plan;

import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Validation;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Closures;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.Links;
import dev.tenon.processor.typed.Parts;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Site;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites the mappers that may meet an object again, so that each object is mapped once. A class
 * that has setters for its links is made first and linked afterwards, which lets a cycle be built.
 */
final class Cycles {
  private final Descriptor descriptor;
  private final CallGraph calls;
  private int count;

  Cycles(Descriptor descriptor, CallGraph calls) {
    this.descriptor = descriptor;
    this.calls = calls;
  }

  /** Gives the helpers that it has rewritten. */
  Set<Helper> rewrite() {
    Map<Helper, Expr> bodies = new LinkedHashMap<>();
    for (Helper helper : calls.helpers()) {
      if (!helper.parameters().isEmpty()
          && helper.parameters().get(0).type() instanceof ClassType
          && helper.result() instanceof Struct
          && !(helper.result() instanceof Shape)
          && leadsTo(helper, visitor -> Parts.of(helper.body(), visitor))) {
        Construction construction = Construction.of(helper.body());
        if (construction != null) {
          bodies.put(helper, once(helper, construction));
        }
      }
    }
    bodies.forEach(Helper::define);
    return bodies.keySet();
  }

  /** Whether some code may call the helper, also by way of code that is not generated here. */
  private boolean leadsTo(Helper helper, Consumer<Consumer<Expr>> code) {
    CallGraph.Reach reach = calls.reachOf(code);
    Type source = helper.parameters().get(0).type();
    return reach.helpers().contains(helper)
        || (!reach.foreign().isEmpty()
            && Links.mayCycle(source, helper.result())
            && reach.foreign().stream()
                .anyMatch(call -> CallGraph.mayMap(call, source, helper.result())));
  }

  private Expr once(Helper helper, Construction construction) {
    Expr linked =
        construction.made() instanceof Expr.Build build ? split(helper, construction, build) : null;
    return Links.once(
        descriptor.name() + "#" + ++count,
        (Struct) helper.result(),
        helper.parameters(),
        Closures.of(
            helper.hint() + "Once", linked == null ? helper.body() : linked, helper.parameters()));
  }

  /** Null if the object cannot exist before its links do. */
  private @Nullable Expr split(Helper helper, Construction construction, Expr.Build build) {
    List<Var> early = new ArrayList<>(helper.parameters());
    Set<Expr> late = new HashSet<>();
    List<RowOp> first = new ArrayList<>();
    List<RowOp> then = new ArrayList<>();
    for (RowOp operation : construction.before()) {
      boolean holdsState = operation instanceof RowOp.Run || operation instanceof RowOp.Start;
      if (holdsState || isLate(helper, late, visitor -> Parts.of(operation, visitor))) {
        then.add(operation);
        Parts.of(
            operation,
            part ->
                late.add(
                    part instanceof Var && !early.contains(part) && !isAmbient(part)
                        ? part
                        : Var.TASK));
      } else {
        first.add(operation);
        if (operation instanceof RowOp.Let let) {
          early.add(let.variable());
        }
      }
    }
    Var object = construction.variable();
    List<Property> properties = new ArrayList<>();
    List<Expr> values = new ArrayList<>();
    for (int i = 0; i < build.operands().size(); i++) {
      Property property = build.recipe().properties().get(i);
      Expr value = build.operands().get(i);
      if (!isLate(helper, late, visitor -> Parts.of(value, visitor))) {
        properties.add(property);
        values.add(value);
      } else if (build.recipe().builder() != null
          || property.access() == Property.Access.PARAMETER
          || property.is(Property.Trait.FINAL)) {
        return null;
      } else {
        then.addAll(assignment(object, property, value));
      }
    }
    first.add(
        new RowOp.Let(
            object, new Expr.Build(build.type(), build.recipe().of(properties), values), null));
    early.add(object);
    then.addAll(construction.after());
    Expr links =
        Closures.of("link" + Words.upperFirst(object.hint()), Exprs.after(then, object), early);
    return Exprs.after(first, Links.link(object, links));
  }

  private static boolean isAmbient(Expr variable) {
    return variable == Var.SELF || variable == Var.WARNINGS;
  }

  private boolean isLate(Helper helper, Set<Expr> late, Consumer<Consumer<Expr>> code) {
    List<Expr> variables = new ArrayList<>();
    code.accept(part -> variables.add(part instanceof Var ? part : Exprs.TRUE));
    return variables.stream().anyMatch(late::contains) || leadsTo(helper, code);
  }

  private static List<RowOp> assignment(Var object, Property property, Expr value) {
    Var held = new Var(property.name(), value.type());
    List<RowOp> operations = new ArrayList<>(List.of(new RowOp.Let(held, value, null)));
    Site site = new Site("", "");
    if (Validation.isConstrained(property.component())) {
      operations.add(
          new RowOp.Do(
              Exprs.TRUE,
              new Expr.Checked(List.of(property.component()), List.of(Exprs.TRUE, held)),
              site));
    }
    operations.add(new RowOp.Do(Exprs.TRUE, new Expr.Assign(object, property, held), site));
    return operations;
  }

  /** A body that makes its own result, in one place. */
  private record Construction(List<RowOp> before, Var variable, Expr made, List<RowOp> after) {
    static @Nullable Construction of(Expr value) {
      if (value instanceof Expr.Build || value instanceof Expr.Make) {
        return new Construction(
            List.of(),
            new Var(Var.hintFor(value.type(), "result"), value.type()),
            value,
            List.of());
      } else if (value instanceof Expr.Validated validated) {
        return of(validated.value());
      } else if (!(value instanceof Expr.After)) {
        return null;
      }
      Expr.After after = (Expr.After) value;
      List<RowOp> operations = after.operations();
      for (int i = 0; i < operations.size(); i++) {
        if (operations.get(i) instanceof RowOp.Let let && let.variable() == after.value()) {
          Construction inner = of(let.value());
          if (inner == null) {
            return null;
          }
          List<RowOp> rest = new ArrayList<>(operations.subList(i + 1, operations.size()));
          if (!rest.isEmpty()) {
            rest.add(0, new RowOp.Let(let.variable(), inner.variable, null));
          }
          return inner.between(operations.subList(0, i), rest);
        }
      }
      Construction inner = of(after.value());
      return inner == null ? null : inner.between(operations, List.of());
    }

    private Construction between(List<RowOp> earlier, List<RowOp> later) {
      return new Construction(
          Stream.concat(earlier.stream(), before.stream()).toList(),
          variable,
          made,
          Stream.concat(after.stream(), later.stream()).toList());
    }
  }
}
